// One function for each make target. main.c lists them, with their help.
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/session.h"

// True makes the exit status 0. A command that has printed why it fails, as a
// check that does not pass has, leaves the error's message NULL.
typedef bool command_function(struct session *session, struct error *error);

command_function command_check;
command_function command_format;
command_function command_run;
command_function command_play;
command_function command_verify;
command_function command_mutate;
command_function command_starters;

#endif
