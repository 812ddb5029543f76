// An assignment is an instructor's own exercise, in assignments/NAME.
// docs/assignments.md describes the folder.
#ifndef COURSE_ASSIGNMENT_H
#define COURSE_ASSIGNMENT_H

#include "course/exercise.h"

#define ASSIGNMENTS "assignments"

struct strings assignment_names(void);

// The one that `typed` means, as in "Lab_3" or "assignments/lab-3/"; or NULL.
const char *assignment_named(const char *typed);

// The limits on the files of a case.
struct case_limits {
    int files_mb;
    int output_mb;
};

// Reads it into an exercise that holds the course's defaults. Some of its cases
// may have no output yet.
bool assignment_read(const char *name, struct case_limits limits, struct exercise *assignment,
                     struct error *error);

// Fails, naming the case, if one has no output.
bool assignment_is_whole(const struct exercise *assignment, struct error *error);

#endif
