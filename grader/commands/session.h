// What every command starts from: the variables given to make, and the course.
#ifndef COMMANDS_SESSION_H
#define COMMANDS_SESSION_H

#include "check/work.h"
#include "explain/advice.h"

struct session {
    struct strings variables; // "NAME=value", as typed
    struct course course;
    int jobs;
    bool is_rehearsal; // its grades are only for the learner to see
    int failing_status; // what a command that fails exits with, if not 1
    // Set by session_open_tools.
    struct checker checker;
    struct adviser adviser;
};

// NULL if it was not given, or is empty.
const char *session_value(const struct session *session, const char *name);

// Given, and not 0, no or false.
bool session_flag(const struct session *session, const char *name);

// Reads the course and JOBS.
bool session_open(struct session *session, struct error *error);

// Finds the compiler (CC, or the course's) and reads SEED and the advice.
bool session_open_tools(struct session *session, struct error *error);

// The lessons in LESSONS or LESSON; all, if neither is given.
bool session_exercises(const struct session *session, struct exercises *exercises,
                       struct error *error);

#endif
