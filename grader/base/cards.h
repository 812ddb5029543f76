// Card files hold data that has code in it, which INI would mangle:
//
//     === a-card
//     field: one line of text,
//       which may run on
//     --- block
//     any lines, kept exactly
//
// A name may be used more than once. Lines that start with # are comments,
// except in a block. A file that holds one card needs no === line.
#ifndef BASE_CARDS_H
#define BASE_CARDS_H

#include "base/error.h"

struct card_field {
    const char *name;
    const char *value; // a block's has no newline at its end
};

struct card {
    const char *path;
    int line;
    const char *name; // the file's stem, if there is no === line
    LIST(struct card_field) fields;
};

struct cards {
    LIST(struct card);
};

// Adds a file's cards to the list. Only the `known` field names are allowed.
bool cards_read(const char *path, struct strings known, struct cards *cards, struct error *error);

// The first value with that name, or NULL.
const char *card_value(const struct card *card, const char *name);
struct strings card_values(const struct card *card, const char *name);

// Fails, naming the card, unless it has all these fields.
bool card_require(const struct card *card, struct strings names, struct error *error);

#endif
