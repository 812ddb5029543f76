// Reads assignment.ini, which is optional. docs/assignments.md describes it.
#ifndef COURSE_ASSIGNMENT_SETTINGS_H
#define COURSE_ASSIGNMENT_SETTINGS_H

#include "base/settings.h"
#include "course/exercise.h"

#define ASSIGNMENT_FILE "assignment.ini"

// The assignment has its cases already. This gives it its tasks, and each case its task.
bool assignment_read_settings(struct exercise *assignment, struct sources tests,
                              struct error *error);

// The same, from settings that are in hand.
bool assignment_take_settings(struct exercise *assignment, struct settings settings,
                              struct sources tests, struct error *error);

// The file that would give the assignment these settings and tasks. An edition
// gets this, because the instructor's own may speak of hidden cases.
const char *assignment_settings_text(const struct exercise *assignment);

#endif
