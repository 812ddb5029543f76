// The spreadsheet that an LMS imports, and the rules for filling it in.
#ifndef CLASSROOM_GRADEBOOK_H
#define CLASSROOM_GRADEBOOK_H

#include "classroom/grades.h"

struct gradebook {
    enum lms lms; // LMS_NONE if there is nothing to import
    const char *text;
    const char *remark; // where the scores went, and how they were scaled
};

// Finds the roster's column for the scores: the one that `wanted` names, or
// the only one there is. NO_COLUMN if a new one has to be added.
bool gradebook_column(const struct roster *roster, const char *wanted, size_t *column,
                      struct error *error);

// The roster filled in, if it is an export of Canvas or Moodle; else, for a
// Canvas download, a gradebook made from that. The cell of a student who handed
// nothing in, or who could not be graded, is left as it was.
struct gradebook gradebook_make(const struct grades *grades, size_t column);

#endif
