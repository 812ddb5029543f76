// For `make run`: once a program has run, it is run again unseen, on what it
// read, to look for values that were never set.
#ifndef COMMANDS_SECOND_RUN_H
#define COMMANDS_SECOND_RUN_H

#include "commands/chosen_program.h"

// As carry_out, but `ending` tells of an unset value if there is one.
bool carry_out_twice(const struct session *session, struct own_program program,
                     struct recording recording, struct own_run *run, const struct story **ending,
                     struct error *error);

#endif
