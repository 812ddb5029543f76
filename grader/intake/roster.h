// The list of who should have handed in: an LMS's gradebook export, or any CSV
// with ids or names.
#ifndef INTAKE_ROSTER_H
#define INTAKE_ROSTER_H

#include "intake/class.h"
#include "intake/table.h"

#define NO_COLUMN SIZE_MAX

struct person {
    size_t row; // in the roster's table
    const char *id; // the name, if there is no id
    const char *name;
    struct strings aliases; // logins, e-mail addresses, other ids: folded
    struct strings name_forms; // the ways in which a file may spell the name
    bool is_late;
    const struct submission *submission; // NULL until matched
};

struct roster {
    enum lms lms; // whose export it is
    struct table table; // from its header on
    LIST(struct person) people;
};

bool roster_read(const char *path, struct roster *roster, struct error *error);

// The first column whose header, folded, matches the pattern; or NO_COLUMN.
size_t roster_column(const struct roster *roster, const char *pattern);

// The words of a name, folded.
struct strings name_words(const char *name);

// Pairs people with submissions: by id, then by alias, then by name. Where two
// would fit, neither is paired.
void roster_match(struct roster *roster, const struct class *class);

#endif
