#include "classroom/gradebook.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/pattern.h"

bool gradebook_column(const struct roster *roster, const char *wanted, size_t *column,
                      struct error *error) {
    *column = NO_COLUMN;
    if (roster != NULL && roster->lms == LMS_MOODLE) {
        *column = roster_column(roster, TITLE_GRADE);
        return true;
    }
    if (roster == NULL || roster->lms != LMS_CANVAS) {
        return wanted == NULL || fail(error, "COLUMN needs a Canvas gradebook export as ROSTER.");
    }
    // Canvas heads an assignment's column "Lab 3 (5521)".
    const struct strings header = roster->table.items[0];
    struct strings titles = {0};
    size_t fits = 0;
    for (size_t i = 0; i < header.count; i++) {
        struct strings parts;
        if (pattern_match("^(.*[^ ]) *\\(([0-9]+)\\)$", header.items[i], &parts)) {
            APPEND(titles, header.items[i]);
            if (wanted == NULL || strings_have(parts, wanted)) {
                *column = fits++ == 0 ? i : NO_COLUMN;
            }
        }
    }
    return wanted == NULL || fits == 1 ||
           fail(error, "COLUMN must name one of the roster's assignments, or its number: %s.",
                strings_join(titles, ", "));
}

static struct table copy_table(struct table original, size_t width) {
    struct table copy = original;
    copy.items = allocate(copy.count * sizeof *copy.items);
    for (size_t row = 0; row < copy.count; row++) {
        copy.items[row] =
            (struct strings){.items = allocate(width * sizeof(const char *)), .count = width};
        for (size_t column = 0; column < width; column++) {
            copy.items[row].items[column] = table_cell(original.items[row], column);
        }
    }
    return copy;
}

static struct strings *points_row(struct table table) {
    for (size_t row = 1; row < table.count; row++) {
        if (text_equal(text_fold(table.items[row].items[0]), "points possible")) {
            return &table.items[row];
        }
    }
    return NULL;
}

// What the LMS marks this row out of; the course's own total if it does not say.
static double marked_out_of(const struct grades *grades, struct table table, size_t row,
                            size_t column) {
    const struct strings *points = points_row(table);
    const char *cell = points == NULL ? "" : points->items[column];
    if (grades->roster->lms == LMS_MOODLE) {
        cell = table_cell(table.items[row], roster_column(grades->roster, TITLE_MAXIMUM));
    }
    const double max = strtod(text_replace(cell, ",", "."), NULL);
    return max > 0 ? max : grades_max(grades);
}

static bool has_grade(const struct grades *grades, const struct student *student) {
    return student->submission != NULL && student_is_graded(grades, student);
}

static struct gradebook fill_roster(const struct grades *grades, size_t column) {
    const struct roster *roster = grades->roster;
    const size_t width = roster->table.items[0].count;
    const bool is_new = column == NO_COLUMN;
    struct table table = copy_table(roster->table, width + is_new);
    // Canvas reads semicolons, with decimal commas. Moodle wants commas.
    table.separator = roster->lms == LMS_CANVAS && table.separator == ';' ? ';' : ',';
    column = is_new ? width : column;
    if (is_new) {
        table.items[0].items[column] = grades_title(grades);
        if (points_row(table) != NULL) {
            points_row(table)->items[column] = score_text(grades_max(grades));
        }
    }
    const int max = grades_max(grades);
    double out_of = max;
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        if (student->person != NULL && has_grade(grades, student)) {
            out_of = marked_out_of(grades, table, student->person->row, column);
            const char *score =
                score_text(max == 0 ? 0 : student_score(grades, student) * out_of / max);
            const char **cell = &table.items[student->person->row].items[column];
            if (!text_equal(text_lower(*cell), "ex")) { // excused, in Canvas
                *cell = table.separator == ';' ? text_replace(score, ".", ",") : score;
            }
        }
    }
    const char *remark = format("scores out of %s in %s column \"%s\"%s", score_text(out_of),
                                is_new ? "a new" : "the", table.items[0].items[column],
                                is_new ? " (COLUMN= picks an existing one)" : "");
    return (struct gradebook){roster->lms, table_text(table), remark};
}

static struct gradebook from_canvas_download(const struct grades *grades) {
    struct table table = {.separator = ','};
    const char *title = grades_title(grades);
    APPEND(table, STRINGS("Student", "ID", "SIS User ID", "SIS Login ID", "Section", title));
    APPEND(table, STRINGS("Points Possible", "", "", "", "", score_text(grades_max(grades))));
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        if (student->submission != NULL && student->submission->is_anonymous) {
            return (struct gradebook){0}; // Canvas cannot import by these ids
        }
        if (has_grade(grades, student)) {
            APPEND(table, STRINGS(student->name, student->id, "", "", "",
                                  score_text(student_score(grades, student))));
        }
    }
    return (struct gradebook){LMS_CANVAS, table_text(table),
                              format("scores in a new column \"%s\"", title)};
}

struct gradebook gradebook_make(const struct grades *grades, size_t column) {
    if (grades->roster != NULL &&
        (grades->roster->lms == LMS_CANVAS || grades->roster->lms == LMS_MOODLE)) {
        return fill_roster(grades, column);
    }
    return grades->class->lms == LMS_CANVAS ? from_canvas_download(grades) : (struct gradebook){0};
}
