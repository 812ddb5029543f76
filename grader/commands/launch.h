// Builds a program from modules and runs it on the terminal, for `run` and
// `play`. A compiler's error or a crash is explained, never shown raw.
#ifndef COMMANDS_LAUNCH_H
#define COMMANDS_LAUNCH_H

#include "commands/session.h"

// `work` holds the learner's files among the modules. The arguments are ARGS.
// True if the program ran and its status was 0.
bool launch(const struct session *session, struct modules modules, struct work work,
            struct error *error);

#endif
