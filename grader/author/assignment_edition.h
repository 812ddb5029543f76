// An assignment's part of an edition.
#ifndef AUTHOR_ASSIGNMENT_EDITION_H
#define AUTHOR_ASSIGNMENT_EDITION_H

#include "course/exercise.h"

// What students do not get unless the edition says so.
struct disclosure {
    bool has_hidden_tests;
    bool has_solution;
};

// With no hidden tests in the edition, nothing of a hidden case is written, not even its name.
bool assignment_write(const struct exercise *assignment, struct disclosure disclosure,
                      const char *folder, struct error *error);

#endif
