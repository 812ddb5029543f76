// The map of the course, as the learner's files stand.
#ifndef COMMANDS_PROGRESS_H
#define COMMANDS_PROGRESS_H

#include "commands/session.h"

// With an arrow at `current`, or if that is NULL, at the first lesson not
// passed. NULL on failure.
const char *learner_map(const struct session *session, const struct exercise *current,
                        struct error *error);

#endif
