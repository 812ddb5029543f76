// Sorts an assignment's cases into tasks. A line of [tasks] gives points, and
// may name the cases: `edges = 30 empty huge-*`. If it names none, the task
// takes the cases whose names begin with its own.
#ifndef COURSE_ASSIGNMENT_TASKS_H
#define COURSE_ASSIGNMENT_TASKS_H

#include "base/settings.h"
#include "course/exercise.h"

// The suites of the Criterion tests in these files.
struct strings suites_in(struct sources tests);

// With no `lines`, each suite and each case is a task.
bool assignment_make_tasks(struct exercise *assignment, struct settings lines,
                           struct strings suites, struct error *error);

#endif
