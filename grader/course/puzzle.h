// The fourth hint: the lines of a task's answer, shuffled. It takes away the
// blank page, and leaves the thinking about what comes after what.
#ifndef COURSE_PUZZLE_H
#define COURSE_PUZZLE_H

#include "course/gaps.h"

// Plain text, with its instructions; NULL if no gap of the solution serves the task.
const char *puzzle_of(const struct gapped_source *solution, const char *task);

#endif
