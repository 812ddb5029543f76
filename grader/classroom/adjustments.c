#include "classroom/adjustments.h"

#include <math.h>

#include "base/pattern.h"
#include "base/suggest.h"
#include "intake/numbers.h"
#include "intake/titles.h"

enum field {
    FIELD_STUDENT,
    FIELD_SECTION,
    FIELD_DUE,
    FIELD_SCORE,
    FIELD_ADD,
    FIELD_COMMENT,
    FIELD_COUNT
};

enum {
    HIGHEST_SCORE = 200
};

static const char *const FIELD_NAMES[FIELD_COUNT + 1] = {"student", "section", "due", "score",
                                                         "add",     "comment", NULL};

struct sheet {
    const char *path;
    struct table table; // from its header on
    size_t columns[FIELD_COUNT];
    enum decimal_mark mark;
    size_t row;
};

static int line_of(const struct sheet *sheet) {
    return sheet->table.sources.items[sheet->row].line;
}

#define fail_in(error, sheet, ...)                                                                 \
    fail(error, "%s:%d: %s", (sheet)->path, line_of(sheet), format(__VA_ARGS__))

static const char *cell_of(const struct sheet *sheet, enum field field) {
    return table_cell(sheet->table.items[sheet->row], sheet->columns[field]);
}

static bool is_header(struct strings row) {
    struct strings titles = {0};
    for (size_t i = 0; i < row.count; i++) {
        APPEND(titles, plain_words(row.items[i]));
    }
    return strings_have(titles, "student") && strings_have(titles, "section");
}

static bool find_header(const char *text, struct sheet *sheet, struct error *error) {
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        const bool is_whole = table_parse(text, *separator, &sheet->table);
        for (size_t row = 0; row < sheet->table.count; row++) {
            if (is_header(sheet->table.items[row])) {
                table_drop_rows(&sheet->table, row);
                return is_whole ||
                       fail(error, "%s has a quotation mark that is never closed.", sheet->path);
            }
        }
    }
    return fail(error, "%s needs a header row: student,section,due,score,add,comment", sheet->path);
}

// A misspelt title would lose its whole column. So a column of the instructor's
// own is passed over only where none of ours is missing.
static bool find_columns(struct sheet *sheet, struct error *error) {
    const struct strings header = sheet->table.items[0];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        sheet->columns[i] = NO_COLUMN;
    }
    const char *unknown = NULL;
    size_t found = 0;
    for (size_t i = 0; i < header.count; i++) {
        const char *title = plain_words(header.items[i]);
        const size_t field = text_index(title, FIELD_NAMES, FIELD_COUNT);
        if (field == FIELD_COUNT) {
            unknown = text_is_empty(title) ? unknown : header.items[i];
        } else if (sheet->columns[field] != NO_COLUMN) {
            return fail_in(error, sheet, "there are two columns called %s.", title);
        } else {
            sheet->columns[field] = i;
            found++;
        }
    }
    if (unknown != NULL && found < FIELD_COUNT) {
        return fail_in(
            error, sheet,
            "the column \"%s\" is none of student, section, due, score, add and comment.%s "
            "To keep a column of your own, have all of those too.",
            unknown, suggestion(plain_words(unknown), strings_from(FIELD_NAMES)));
    }
    struct strings numbers = {0};
    for (size_t row = 1; row < sheet->table.count; row++) {
        strings_add_all(&numbers,
                        STRINGS(table_cell(sheet->table.items[row], sheet->columns[FIELD_SCORE]),
                                table_cell(sheet->table.items[row], sheet->columns[FIELD_ADD])));
    }
    sheet->mark = decimal_mark_of(numbers);
    return true;
}

static bool disagree(const struct sheet *sheet, enum field field, int earlier_line,
                     struct error *error) {
    return fail_in(error, sheet, "line %d gives this student and section another %s.", earlier_line,
                   FIELD_NAMES[field]);
}

static bool read_percentage(const struct sheet *sheet, enum field field, double lowest,
                            double *number, struct error *error) {
    const char *cell =
        text_trim(text_replace(text_replace(cell_of(sheet, field), "%", ""), "−", "-"));
    const bool is_negative = cell[0] == '-';
    if (!number_read(cell + (is_negative || cell[0] == '+'), sheet->mark, number, error)) {
        return fail_in(error, sheet, "%s: %s", FIELD_NAMES[field], error->message);
    }
    *number = is_negative ? -*number : *number;
    return (*number >= lowest && *number <= HIGHEST_SCORE) ||
           fail_in(error, sheet, "%s is a percentage from %g to %d, which %s is not.",
                   FIELD_NAMES[field], lowest, HIGHEST_SCORE, cell);
}

static bool read_due(const struct sheet *sheet, struct adjustment *adjustment,
                     struct error *error) {
    struct deadline due;
    if (!deadline_read(cell_of(sheet, FIELD_DUE), &due, error)) {
        return fail_in(error, sheet, "%s", error->message);
    }
    if (adjustment->due_line != 0 &&
        !text_equal(minute_text(due.moment), minute_text(adjustment->due.moment))) {
        return disagree(sheet, FIELD_DUE, adjustment->due_line, error);
    }
    adjustment->due = due;
    adjustment->due_line = line_of(sheet);
    return true;
}

static bool read_score(const struct sheet *sheet, struct adjustment *adjustment,
                       struct error *error) {
    const bool is_excused =
        pattern_match("^(ex|excused)$", text_lower(cell_of(sheet, FIELD_SCORE)), NULL);
    double score = 0;
    if (!is_excused && !read_percentage(sheet, FIELD_SCORE, 0, &score, error)) {
        return false;
    }
    if (adjustment->score_line != 0 &&
        (is_excused != adjustment->is_excused || fabs(score - adjustment->score) > 0)) {
        return disagree(sheet, FIELD_SCORE, adjustment->score_line, error);
    }
    adjustment->score = score;
    adjustment->is_excused = is_excused;
    adjustment->score_line = line_of(sheet);
    return true;
}

static bool read_add(const struct sheet *sheet, struct adjustment *adjustment,
                     struct error *error) {
    double add = 0;
    if (!read_percentage(sheet, FIELD_ADD, -HIGHEST_SCORE, &add, error)) {
        return false;
    }
    if (adjustment->add_line != 0 && fabs(add - adjustment->add) > 0) {
        return disagree(sheet, FIELD_ADD, adjustment->add_line, error);
    }
    adjustment->add = add;
    adjustment->add_line = line_of(sheet);
    return true;
}

// A comment with a comma and no quotes spills over, and a decimal comma shifts all that follows it.
static bool check_width(const struct sheet *sheet, struct error *error) {
    const struct strings row = sheet->table.items[sheet->row];
    for (size_t i = 0; i < row.count; i++) {
        if (!text_is_empty(row.items[i]) && text_is_empty(table_cell(sheet->table.items[0], i))) {
            return fail_in(error, sheet,
                           "\"%s\" is in no column. Put quotes round a cell that has a '%c' in it.",
                           row.items[i], sheet->table.separator);
        }
    }
    return true;
}

static bool read_row(const struct sheet *sheet, const struct term *term, struct members members,
                     struct error *error) {
    const char *student = cell_of(sheet, FIELD_STUDENT);
    const struct member_choice fits = members_named(members, student);
    const size_t section = term_section_named(term, cell_of(sheet, FIELD_SECTION));
    if (text_is_empty(student) || fits.count == 0) {
        return fail_in(error, sheet,
                       "there is no student \"%s\", on the roster or in any download.", student);
    }
    if (fits.count > 1) {
        return fail_in(error, sheet, "\"%s\" could be %s or %s. Give the id.", student,
                       fits.items[0]->id, fits.items[1]->id);
    }
    if (section == term->sections.count) {
        return fail_in(error, sheet, "%s has no section \"%s\".", TERM_FILE,
                       cell_of(sheet, FIELD_SECTION));
    }
    struct adjustment *adjustment = &fits.items[0]->marks[section].adjustment;
    if (!text_is_empty(cell_of(sheet, FIELD_COMMENT))) {
        strings_add_once(&adjustment->comments, cell_of(sheet, FIELD_COMMENT));
    }
    return (text_is_empty(cell_of(sheet, FIELD_DUE)) || read_due(sheet, adjustment, error)) &&
           (text_is_empty(cell_of(sheet, FIELD_SCORE)) || read_score(sheet, adjustment, error)) &&
           (text_is_empty(cell_of(sheet, FIELD_ADD)) || read_add(sheet, adjustment, error));
}

bool adjustments_parse(const char *text, const struct term *term, struct members members,
                       struct error *error) {
    struct sheet sheet = {.path = term->adjustments};
    if (text_is_empty(text_trim(text))) {
        return true;
    }
    if (!find_header(text, &sheet, error) || !find_columns(&sheet, error)) {
        return false;
    }
    for (sheet.row = 1; sheet.row < sheet.table.count; sheet.row++) {
        if (!is_header(sheet.table.items[sheet.row]) &&
            (!check_width(&sheet, error) || !read_row(&sheet, term, members, error))) {
            return false;
        }
    }
    return true;
}
