// The screens that `make watch` shows for drills. An error is a screen like any
// other, since the watching goes on.
#ifndef COMMANDS_WATCHED_DRILLS_H
#define COMMANDS_WATCHED_DRILLS_H

#include "commands/session.h"

// A drill with no answer yet shows its question, unless a check `was_asked` for.
const char *watched_drill_result(const struct session *session, const char *name, bool was_asked);

const char *watched_drill_answer(const struct session *session, const char *name);

// Sets the lesson's next drill that is not done, after the one in `name` if
// that is not "". Leaves its name there, or "" if there is none.
const char *watched_drill_next(const struct session *session, const struct exercise *lesson,
                               const char **name);

#endif
