// Reads a roster, however a spreadsheet has saved it.
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/pattern.h"
#include "base/unicode.h"
#include "intake/roster.h"
#include "intake/worksheet.h"

enum {
    MOST_TITLE_ROWS = 50, // above the header
    WORKSHEET_MARKS = 3
};

// What a spreadsheet may have under its last student, as plain_words leaves it.
static const char NOBODY[] = "^(totals?|summe|average|mean|[[:punct:] ]*)$";
static const char OLD_WORKBOOK_MAGIC[] = "\xD0\xCF\x11\xE0";

// How much a row looks like the header: a title may hold one such word by chance.
static int header_marks(struct table table, size_t row) {
    if (row + 1 < table.count && looks_like_worksheet(table.items[row], table.items[row + 1])) {
        return WORKSHEET_MARKS;
    }
    bool has_id = false;
    bool has_name = false;
    for (size_t i = 0; i < table.items[row].count; i++) {
        const enum title title = title_of(table.items[row].items[i]);
        has_id = has_id || title <= TITLE_EMAIL;
        has_name = has_name || title == TITLE_NAME || title == TITLE_LAST_NAME;
    }
    return has_id + has_name;
}

// Returns the header's marks. `is_whole` is false if a quotation is never closed.
static int read_table(const char *text, char separator, struct table *table, bool *is_whole) {
    *is_whole = table_parse(text, separator, table);
    int best = 0;
    size_t header = 0;
    for (size_t row = 0; row < table->count && row <= MOST_TITLE_ROWS; row++) {
        const int marks = header_marks(*table, row);
        header = marks > best ? row : header;
        best = marks > best ? marks : best;
    }
    table_drop_rows(table, header);
    return best;
}

static bool find_table(const char *text, struct roster *roster, int *marks, struct error *error) {
    char best = '\0';
    bool is_whole = true;
    *marks = 0;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        const struct region region = region_open();
        struct table table;
        const int own = read_table(text, *separator, &table, &is_whole);
        region_release(region);
        if (own > *marks) {
            *marks = own;
            best = *separator;
        }
    }
    if (*marks == 0) {
        return fail(error, "%s has no header row with a column called ID, Username, Email or Name.",
                    roster->path);
    }
    read_table(text, best, &roster->table, &is_whole);
    return is_whole || fail(error, "%s has a quotation mark that is never closed.", roster->path);
}

static enum lms recognise(const struct roster *roster) {
    const struct strings header = roster->table.items[0];
    const char *titles = text_fold(format("%s\n", strings_join(header, "\n")));
    if (roster_find_column(roster, "^id$") != NO_COLUMN &&
        roster_find_column(roster, "^(student|lastname)$") != NO_COLUMN &&
        (roster_find_column(roster, "^(section|sis (user|login) id)$") != NO_COLUMN ||
         pattern_match("\\([0-9]{3,}\\)\n", titles, NULL))) {
        return LMS_CANVAS;
    }
    if (roster_find_column(roster, "^identifier$") != NO_COLUMN &&
        roster_column(roster, TITLE_GRADE) != NO_COLUMN) {
        return LMS_MOODLE;
    }
    if (roster_find_column(roster, "^end of line indicator$|<numeric maxpoints") != NO_COLUMN) {
        return LMS_BRIGHTSPACE;
    }
    return roster_column(roster, TITLE_LOGIN) != NO_COLUMN &&
                   pattern_match("\\] *\\|[0-9]+\n|last access\n", titles, NULL)
               ? LMS_BLACKBOARD
               : LMS_NONE;
}

// "Okafor, Ada" may turn up as okaforada, ada_okafor or Ada Okafor.
static struct strings name_forms(const char *name) {
    struct strings words = text_split(plain_words(name), " ");
    struct strings forms = {0};
    for (size_t turn = 0; turn < words.count; turn++) {
        strings_add_once(&forms, strings_join(words, ""));
        const char *first = words.items[0];
        memmove(words.items, words.items + 1, (words.count - 1) * sizeof words.items[0]);
        words.items[words.count - 1] = first;
    }
    return forms;
}

// Spreadsheets keep leading zeros by writing ="007" or '007, and turn 4101 into 4101.0.
static const char *plain_id(const char *cell) {
    struct strings parts;
    return pattern_match("^(=\"|[#'])([^\"]*)\"?$", cell, &parts) ||
                   pattern_match("^()([0-9]+)[.,]0+$", cell, &parts)
               ? parts.items[2]
               : cell;
}

static struct strings cells_titled(const struct roster *roster, size_t row, enum title title) {
    struct strings cells = {0};
    for (size_t column = 0; column < roster->table.items[0].count; column++) {
        const char *cell = table_cell(roster->table.items[row], column);
        if (roster->titles[column] == title && !text_is_empty(cell)) {
            APPEND(cells, cell);
        }
    }
    return cells;
}

// Beside a column of surnames "Nombre" is a first name, and beside one of first
// names "Name" is a surname.
static const char *read_name(const struct roster *roster, const struct person *person) {
    const char *name = roster_cell(roster, person, TITLE_NAME);
    const char *first = roster_cell(roster, person, TITLE_FIRST_NAME);
    const char *last = strings_join(cells_titled(roster, person->row, TITLE_LAST_NAME), " ");
    const char *part = text_is_empty(first) ? last : first;
    const bool has_both = !text_is_empty(first) && !text_is_empty(last);
    if (!text_is_empty(name) && (has_both || text_has(format(" %s ", plain_words(name)),
                                                      format(" %s ", plain_words(part))))) {
        return name;
    }
    return strings_join(text_split(format("%s\n%s\n%s", first, name, last), "\n"), " ");
}

// A plain roster's first id that is filled in. An export's is the one that its LMS goes by.
static const char *read_id(const struct roster *roster, const struct person *person) {
    if (roster->lms == LMS_CANVAS || roster->lms == LMS_MOODLE) {
        return plain_id(roster_cell(roster, person, TITLE_ID));
    }
    const char *id =
        roster->lms == LMS_BLACKBOARD ? plain_id(roster_cell(roster, person, TITLE_LOGIN)) : "";
    for (enum title title = TITLE_ID; title <= TITLE_EMAIL && text_is_empty(id); title++) {
        id = plain_id(roster_cell(roster, person, title));
    }
    return id;
}

static struct person read_person(const struct roster *roster, size_t row) {
    struct person person = {.row = row};
    person.id = read_id(roster, &person);
    person.name = read_name(roster, &person);
    person.name_forms = name_forms(person.name);
    for (enum title title = TITLE_ID; title <= TITLE_EMAIL; title++) {
        const struct strings cells = cells_titled(roster, row, title);
        for (size_t i = 0; i < cells.count; i++) {
            const char *alias = text_fold(plain_id(cells.items[i]));
            strings_add_once(&person.aliases, alias);
            strings_add_once(&person.aliases, text_copy(alias, strcspn(alias, "@")));
        }
    }
    if (roster->lms == LMS_MOODLE) {
        worksheet_read_person(roster, &person);
    }
    return person;
}

static bool add_person(struct roster *roster, struct person person, struct error *error) {
    // Canvas puts "Points Possible" and the like in rows with no id.
    if (text_is_empty(person.id) && (roster->lms != LMS_NONE || text_is_empty(person.name))) {
        return true;
    }
    const char *only = plain_words(text_is_empty(person.name) ? person.id : person.name);
    if (pattern_match(NOBODY, only, NULL) &&
        (text_is_empty(person.name) || text_is_empty(person.id))) {
        return true;
    }
    const bool has_id = !text_is_empty(person.id);
    person.id = has_id ? person.id : person.name;
    person.name = text_is_empty(person.name) ? person.id : person.name;
    for (size_t i = 0; i < roster->people.count; i++) {
        const struct person *other = &roster->people.items[i];
        if (text_equal(other->id, person.id)) {
            return text_equal(other->name, person.name) ||
                   fail(error, "%s gives the id %s to both %s and %s.", roster->path, person.id,
                        other->name, person.name);
        }
    }
    APPEND(roster->people, person);
    return true;
}

static bool repeats_header(const struct roster *roster, size_t row) {
    const struct strings header = roster->table.items[0];
    for (size_t i = 0; i < header.count; i++) {
        if (!text_equal(header.items[i], table_cell(roster->table.items[row], i))) {
            return false;
        }
    }
    return true;
}

bool roster_parse(const char *text, const char *path, struct roster *roster, struct error *error) {
    *roster = (struct roster){.path = path};
    int marks = 0;
    if (!find_table(text, roster, &marks, error)) {
        return false;
    }
    const struct strings header = roster->table.items[0];
    roster->titles = allocate(header.count * sizeof *roster->titles);
    for (size_t i = 0; i < header.count; i++) {
        roster->titles[i] = title_of(header.items[i]);
    }
    roster->lms = marks == WORKSHEET_MARKS ? LMS_MOODLE : recognise(roster);
    if (roster->lms == LMS_MOODLE && roster->table.count > 1 &&
        !worksheet_place_columns(roster, error)) {
        return false;
    }
    for (size_t row = 1; row < roster->table.count; row++) {
        if (!repeats_header(roster, row) && !add_person(roster, read_person(roster, row), error)) {
            return false;
        }
    }
    return roster->people.count > 0 || fail(error, "%s has a header, but no students.", path);
}

bool roster_read(const char *path, struct roster *roster, struct error *error) {
    struct bytes raw;
    if (!file_read(path, &raw, error)) {
        return false;
    }
    if (has_archive_magic(raw) || text_starts(raw.data, OLD_WORKBOOK_MAGIC)) {
        return fail(error,
                    "%s is a workbook or an archive. Save the sheet as CSV: in Excel, choose File, "
                    "Save As, and the type \"CSV UTF-8\"; in LibreOffice, \"Text CSV\"; in Google "
                    "Sheets, File, Download, \"Comma-separated values\".",
                    path);
    }
    const char *text = decode_text(raw, path, error);
    return text != NULL && roster_parse(text, path, roster, error);
}
