// The program that FILE or EXAMPLE names, for `make run` and `make trace`.
#ifndef COMMANDS_CHOSEN_PROGRAM_H
#define COMMANDS_CHOSEN_PROGRAM_H

#include "check/own_program.h"
#include "commands/session.h"
#include "explain/story.h"

bool is_program_chosen(const struct session *session);

// An example is first copied to starter/, unless the learner has it already.
// Its arguments and input are the lesson's, unless ARGS or a pipe gives others.
bool choose_program(const struct session *session, struct own_program *program,
                    struct error *error);

// Builds and runs it, with the arguments in ARGS if there are any. What the
// compiler says is printed, and false with no message means that it did not
// compile. `ending` tells how it failed or was stopped, and is NULL if it was not.
bool carry_out(const struct session *session, struct own_program program,
               struct recording recording, struct own_run *run, const struct story **ending,
               struct error *error);

#endif
