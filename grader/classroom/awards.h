// From the grades of one download to the LMS's gradebook.
#ifndef CLASSROOM_AWARDS_H
#define CLASSROOM_AWARDS_H

#include "classroom/gradebook.h"
#include "classroom/grades.h"

// A gradebook with an empty column for these grades: in the roster, if that is
// an LMS's export, or else for a Canvas download. `wanted` may be NULL.
bool grades_open_gradebook(const struct grades *grades, const char *wanted,
                           struct gradebook *gradebook, struct error *error);

// Fills in that column, once they are graded.
void grades_fill_gradebook(const struct grades *grades, struct gradebook *gradebook);

#endif
