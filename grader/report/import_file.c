// An LMS imports every assignment in the file, so an old export's other columns
// would undo grades entered since. Only who is who goes in, and our columns.
// Moodle's worksheet is about one assignment, and goes back whole.
//
// The LMS's own cells return exactly as they came. Only names, which students
// choose and no import changes, are made harmless for a spreadsheet.
#include "report/import_file.h"

#include "classroom/score.h"

const char *import_file_name(const struct gradebook *gradebook) {
    return format("%s-import.csv", text_lower(lms_title(gradebook->roster->lms)));
}

static const char *exported_cell(const struct roster *roster, size_t row, size_t column) {
    const char *cell = table_cell(roster->table.sources.items[row].cells, column);
    const enum title title = column == NO_COLUMN ? TITLE_OTHER : roster->titles[column];
    const bool is_name =
        title == TITLE_NAME || title == TITLE_FIRST_NAME || title == TITLE_LAST_NAME;
    return is_name ? harmless_cell(cell) : cell;
}

static const char *grade_cell(const struct gradebook *gradebook, const struct column *column,
                              size_t person) {
    const struct roster *roster = gradebook->roster;
    return column->cells[person] != NULL
               ? column->cells[person]
               : exported_cell(roster, roster->people.items[person].row, column->index);
}

static const char *title_cell(enum lms lms, const struct column *column) {
    if (column->index != NO_COLUMN) {
        return column->title;
    }
    if (lms == LMS_BRIGHTSPACE) {
        return format("%s Points Grade <Numeric MaxPoints:%s>", column->title, column->points);
    }
    return harmless_cell(column->title);
}

// Adds our columns to a table that has a row for each person at its end.
static void add_grades(struct table *table, const struct gradebook *gradebook) {
    const size_t count = gradebook->roster->people.count;
    for (size_t i = 0; i < gradebook->columns.count; i++) {
        const struct column *column = &gradebook->columns.items[i];
        APPEND(table->items[0], title_cell(gradebook->roster->lms, column));
        for (size_t person = 0; person < count; person++) {
            APPEND(table->items[table->count - count + person],
                   grade_cell(gradebook, column, person));
        }
    }
}

static struct table with_columns(const struct roster *roster, bool takes_all) {
    struct table table = {.separator = ','};
    for (size_t i = 0; i <= roster->people.count; i++) {
        const size_t row = i == 0 ? 0 : roster->people.items[i - 1].row;
        struct strings cells = {0};
        for (size_t column = 0; column < roster->table.items[0].count; column++) {
            if (takes_all || roster->titles[column] <= TITLE_LAST_NAME) {
                APPEND(cells, exported_cell(roster, row, column));
            }
        }
        APPEND(table, cells);
    }
    return table;
}

static struct table moodle_table(const struct gradebook *gradebook) {
    const struct table table = with_columns(gradebook->roster, true);
    const struct column *column = &gradebook->columns.items[0];
    for (size_t person = 0; person < gradebook->roster->people.count; person++) {
        table.items[person + 1].items[column->index] = grade_cell(gradebook, column, person);
    }
    return table;
}

// Canvas wants these titles in this order, however the export has been rearranged.
static struct table canvas_table(const struct gradebook *gradebook) {
    const struct roster *roster = gradebook->roster;
    const size_t user = roster_find_column(roster, "^sis user id$");
    const size_t login = roster_find_column(roster, "^sis login id$");
    const bool has_sis = user != NO_COLUMN || login != NO_COLUMN;
    struct table table = {.separator = roster->table.separator == ';' ? ';' : ','};
    APPEND(table, has_sis ? STRINGS("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
                          : STRINGS("Student", "ID", "Section"));
    struct strings points =
        has_sis ? STRINGS("Points Possible", "", "", "", "") : STRINGS("Points Possible", "", "");
    bool has_all_points = true;
    for (size_t i = 0; i < gradebook->columns.count; i++) {
        APPEND(points, gradebook->columns.items[i].points);
        has_all_points = has_all_points && !text_is_empty(gradebook->columns.items[i].points);
    }
    if (has_all_points) { // Canvas would take a blank for the assignment's new maximum
        APPEND(table, points);
    }
    for (size_t i = 0; i < roster->people.count; i++) {
        const struct person *person = &roster->people.items[i];
        struct strings row = STRINGS(harmless_cell(person->name), harmless_cell(person->id));
        if (has_sis) {
            APPEND(row, exported_cell(roster, person->row, user));
            APPEND(row, exported_cell(roster, person->row, login));
        }
        APPEND(row, exported_cell(roster, person->row, roster_column(roster, TITLE_SECTION)));
        APPEND(table, row);
    }
    add_grades(&table, gradebook);
    return table;
}

const char *import_file_text(const struct gradebook *gradebook) {
    const enum lms lms = gradebook->roster->lms;
    if (lms == LMS_MOODLE || lms == LMS_CANVAS) {
        return table_exact_text(lms == LMS_MOODLE ? moodle_table(gradebook)
                                                  : canvas_table(gradebook));
    }
    struct table table = with_columns(gradebook->roster, false);
    add_grades(&table, gradebook);
    for (size_t row = 0; row < table.count && lms == LMS_BRIGHTSPACE; row++) {
        APPEND(table.items[row], row == 0 ? "End-of-Line Indicator" : "#");
    }
    return table_exact_text(table);
}

const char *import_file_summary(const struct gradebook *gradebook) {
    struct strings places = {0};
    for (size_t i = 0; i < gradebook->columns.count; i++) {
        const struct column *column = &gradebook->columns.items[i];
        APPEND(places, format("out of %s in %s column \"%s\"", score_text(column->out_of),
                              column->index == NO_COLUMN ? "a new" : "the", column->title));
    }
    return format("%s: to import into %s; scores %s", import_file_name(gradebook),
                  lms_title(gradebook->roster->lms), strings_join(places, ", "));
}
