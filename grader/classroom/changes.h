// Which scores a regrade has moved.
#ifndef CLASSROOM_CHANGES_H
#define CLASSROOM_CHANGES_H

#include "classroom/grades.h"

// A line for each score that differs from the results.json at `path`, if one is there.
struct strings score_changes(const struct grades *grades, const char *path);

#endif
