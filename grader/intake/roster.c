// A roster's columns. roster_file.c reads it, and matching.c pairs it with the submissions.
#include "intake/roster.h"

#include "base/pattern.h"

size_t roster_column(const struct roster *roster, enum title title) {
    for (size_t i = 0; i < roster->table.items[0].count; i++) {
        if (roster->titles[i] == title) {
            return i;
        }
    }
    return NO_COLUMN;
}

size_t roster_find_column(const struct roster *roster, const char *pattern) {
    const struct strings header = roster->table.items[0];
    for (size_t i = 0; i < header.count; i++) {
        if (pattern_match(pattern, plain_words(header.items[i]), NULL)) {
            return i;
        }
    }
    return NO_COLUMN;
}

const char *roster_cell(const struct roster *roster, const struct person *person,
                        enum title title) {
    return table_cell(roster->table.items[person->row], roster_column(roster, title));
}
