// What the learner reads: lessons, debriefs and hints.
#ifndef COMMANDS_READING_H
#define COMMANDS_READING_H

#include "commands/learner.h"

// Through PAGER, or less, on a terminal; else all at once.
bool show_exercise_text(const struct exercise *lesson, struct error *error);

// One more hint than last time for `task`, or for the task that is failing if
// that is NULL. Returns the screen, or NULL.
const char *next_hint(const struct session *session, const struct standing *standing,
                      const char *task, struct error *error);

#endif
