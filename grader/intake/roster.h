// The list of who should have handed in: an LMS's gradebook export, or any CSV
// with ids or names.
#ifndef INTAKE_ROSTER_H
#define INTAKE_ROSTER_H

#include "intake/class.h"
#include "intake/table.h"
#include "intake/titles.h"

struct person {
    size_t row; // in the roster's table
    const char *id; // the name, if there is no id
    const char *name; // the id, if there is no name
    struct strings aliases; // logins, e-mail addresses, other ids: folded
    struct strings name_forms; // the ways in which a file may spell the name; none without one

    // From Moodle's worksheet.
    const char *blind_name; // "Participant ", or NULL
    const char *submitted; // as moment_text writes it; NULL if not told
    bool is_late;
    bool is_draft;
    bool is_locked; // Moodle will not take a grade for them

    // Set by roster_match. The members of a group share one.
    const struct submission *submission;
    bool is_in_group;
};

struct roster {
    const char *path;
    enum lms lms; // whose export it is
    struct table table; // from its header on
    enum title *titles; // what each column is
    LIST(struct person) people;
    struct strings doubts; // for the instructor, each a sentence
};

bool roster_read(const char *path, struct roster *roster, struct error *error);

// From text that is decoded already. `path` is for messages.
bool roster_parse(const char *text, const char *path, struct roster *roster, struct error *error);

// The first such column, or NO_COLUMN.
size_t roster_column(const struct roster *roster, enum title title);

// The same by a pattern, for a title as plain_words leaves it.
size_t roster_find_column(const struct roster *roster, const char *pattern);

// "" if there is no such column.
const char *roster_cell(const struct roster *roster, const struct person *person, enum title title);

// Pairs people with submissions. Where it is not sure, it pairs nobody, and
// adds to the roster's doubts.
void roster_match(struct roster *roster, const struct class *class);

#endif
