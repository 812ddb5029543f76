// Reading a roster. matching.c pairs it with the submissions.
#include "intake/roster.h"

#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/pattern.h"
#include "intake/listing.h"

// Headers are matched folded, with spaces for punctuation. Earlier patterns win.
static const char *const ID_HEADERS[] = {
    "^(id|identifier)$",
    "^(student|user|participant|canvas) ?(id|number|no)$|^id ?number$|^orgdefinedid$",
    "^(user ?name|login( ?id)?|net ?id|sid|uid|sis (user|login) id|github( username)?)$",
    "^e ?mail( address)?$",
};
static const char NAME_HEADER[] = "^(student|name|(full|student|display) ?name)$";
static const char FIRST_HEADER[] = "^(first|given|fore) ?name$|^first$";
static const char LAST_HEADER[] = "^(last|family|sur) ?name$|^last$";

static const char *plain_header(const char *cell) {
    return strings_join(text_split(text_fold(cell), " _-.:#\n"), " ");
}

static size_t find_column(struct strings header, const char *pattern) {
    for (size_t i = 0; i < header.count; i++) {
        if (pattern_match(pattern, plain_header(header.items[i]), NULL)) {
            return i;
        }
    }
    return NO_COLUMN;
}

size_t roster_column(const struct roster *roster, const char *pattern) {
    return find_column(roster->table.items[0], pattern);
}

static size_t id_column(struct strings header) {
    size_t column = NO_COLUMN;
    for (size_t i = 0; i < COUNT(ID_HEADERS) && column == NO_COLUMN; i++) {
        column = find_column(header, ID_HEADERS[i]);
    }
    return column;
}

// How much a row looks like the header: a title may hold one such word by chance.
static int header_marks(struct strings row) {
    return (id_column(row) != NO_COLUMN) + (find_column(row, NAME_HEADER) != NO_COLUMN ||
                                            find_column(row, LAST_HEADER) != NO_COLUMN);
}

static bool find_table(const char *text, const char *path, struct table *best,
                       struct error *error) {
    int best_marks = 0;
    bool is_whole = true;
    for (const char *separator = ",;\t|"; *separator != '\0'; separator++) {
        struct table table;
        const bool parses = table_parse(text, *separator, &table);
        for (size_t row = 0; row < table.count; row++) {
            const int marks = header_marks(table.items[row]);
            if (marks > best_marks) {
                best_marks = marks;
                is_whole = parses;
                *best = (struct table){.items = table.items + row,
                                       .count = table.count - row,
                                       .separator = *separator};
            }
        }
    }
    if (best_marks == 0) {
        return fail(error, "%s has no header row with a column called ID, Username, Email or Name.",
                    path);
    }
    return is_whole || fail(error, "%s has a quotation mark that is never closed.", path);
}

// "Okafor, Ada" may turn up as okaforada, ada_okafor or Ada Okafor.
static struct strings name_forms(const char *name) {
    struct strings words = name_words(name);
    struct strings forms = {0};
    for (size_t turn = 0; turn < words.count; turn++) {
        strings_add_once(&forms, strings_join(words, ""));
        const char *first = words.items[0];
        memmove(words.items, words.items + 1, (words.count - 1) * sizeof words.items[0]);
        words.items[words.count - 1] = first;
    }
    return forms;
}

struct strings name_words(const char *name) {
    return text_split(text_replace(text_fold(name), "’", "'"), " ,._-'\"()");
}

// Spreadsheets keep leading zeros by writing ="007" or '007, and turn 4101 into 4101.0.
static const char *plain_id(const char *cell) {
    struct strings parts;
    return pattern_match("^(=\"|[#'])([^\"]*)\"?$", cell, &parts) ||
                   pattern_match("^()([0-9]+)[.,]0+$", cell, &parts)
               ? parts.items[2]
               : cell;
}

static struct person read_person(const struct roster *roster, size_t index) {
    const struct strings header = roster->table.items[0];
    const struct strings row = roster->table.items[index];
    struct person person = {.row = index, .id = plain_id(table_cell(row, id_column(header)))};
    const char *last = table_cell(row, find_column(header, LAST_HEADER));
    const char *first = table_cell(row, find_column(header, FIRST_HEADER));
    person.name = table_cell(row, find_column(header, NAME_HEADER));
    if (text_is_empty(person.name)) {
        person.name = text_trim(format("%s %s", first, last));
    }
    person.name_forms = name_forms(person.name);
    struct strings parts;
    if (roster->lms == LMS_MOODLE) {
        person.id = pattern_match("[0-9]+$", person.id, &parts) ? parts.items[0] : person.id;
        person.is_late =
            pattern_match(" late( |$)", table_cell(row, find_column(header, "^status$")), NULL);
    }
    for (size_t column = 0; column < header.count; column++) {
        const char *alias = text_fold(plain_id(table_cell(row, column)));
        if (alias[0] != '\0' &&
            id_column((struct strings){.items = &header.items[column], .count = 1}) != NO_COLUMN) {
            strings_add_all(&person.aliases, STRINGS(alias, text_copy(alias, strcspn(alias, "@"))));
        }
    }
    return person;
}

static enum lms recognise(const struct roster *roster) {
    if (roster_column(roster, "^id$") != NO_COLUMN &&
        roster_column(roster, "^section$") != NO_COLUMN &&
        roster_column(roster, "^(student|lastname)$") != NO_COLUMN) {
        return LMS_CANVAS;
    }
    return roster_column(roster, "^identifier$") != NO_COLUMN &&
                   roster_column(roster, "^grade$") != NO_COLUMN
               ? LMS_MOODLE
               : LMS_NONE;
}

static bool add_person(struct roster *roster, struct person person, const char *path,
                       struct error *error) {
    // Canvas puts "Points Possible" and the like in rows with no id.
    if (text_is_empty(person.id) && (roster->lms != LMS_NONE || text_is_empty(person.name))) {
        return true;
    }
    person.id = text_is_empty(person.id) ? person.name : person.id;
    person.name = text_is_empty(person.name) ? person.id : person.name;
    for (size_t i = 0; i < roster->people.count; i++) {
        const struct person *other = &roster->people.items[i];
        if (text_equal(other->id, person.id)) {
            return text_equal(other->name, person.name) ||
                   fail(error, "%s gives the id %s to both %s and %s.", path, person.id,
                        other->name, person.name);
        }
    }
    APPEND(roster->people, person);
    return true;
}

bool roster_read(const char *path, struct roster *roster, struct error *error) {
    *roster = (struct roster){0};
    if (is_archive(path)) {
        return fail(error, "%s is a workbook or an archive. Save the sheet as CSV.", path);
    }
    const char *text = file_read_text(path, error);
    if (text == NULL || !find_table(text, path, &roster->table, error)) {
        return false;
    }
    roster->lms = recognise(roster);
    for (size_t row = 1; row < roster->table.count; row++) {
        const struct strings cells = roster->table.items[row];
        const bool repeats_header =
            text_equal(strings_join(cells, ","), strings_join(roster->table.items[0], ","));
        if (!repeats_header && !add_person(roster, read_person(roster, row), path, error)) {
            return false;
        }
    }
    return roster->people.count > 0 || fail(error, "%s has a header, but no students.", path);
}
