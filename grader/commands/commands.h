// One function for each make target. main.c lists them.
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/session.h"

// True makes the exit status 0. A command that has printed why it fails, as a
// check that does not pass has, leaves the error's message NULL.
typedef bool command_function(struct session *session, struct error *error);

// For learners.
command_function command_next;
command_function command_progress;
command_function command_check;
command_function command_watch;
command_function command_drill;
command_function command_read;
command_function command_solution;
command_function command_hint;
command_function command_run;
command_function command_trace;
command_function command_debug;
command_function command_play;
command_function command_format;
command_function command_reset;
command_function command_submit;
command_function command_update;
command_function command_setup;
command_function command_doctor;

// For instructors.
command_function command_grade;
command_function command_term;
command_function command_similar;
command_function command_demo;
command_function command_handout;
command_function command_site;
command_function command_gradescope;
command_function command_autograde;
command_function command_warm_cache;

// For authors.
command_function command_verify;
command_function command_mutate;
command_function command_starters;
command_function command_new_lesson;
command_function command_new_assignment;
command_function command_outputs;

#endif
