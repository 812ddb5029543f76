// The checks of `make watch`. Each is a job, which can be started before anyone
// knows what it is to check, so that its tools are loaded when a save comes.
#ifndef COMMANDS_WATCHED_CHECK_H
#define COMMANDS_WATCHED_CHECK_H

#include <limits.h>

#include "commands/session.h"
#include "process/jobs.h"

struct check_request {
    size_t lesson; // its index in the course
    char drill[NAME_MAX]; // the name of the one in hand, or ""
    bool was_asked; // the check comes of a key, not a save
};

struct standby {
    const struct session *session;
    struct job job; // waits for a request
    int line[2]; // a pair of sockets, for that
};

// Does nothing if a job is waiting already.
bool standby_prepare(struct standby *standby, struct error *error);

// Sets `job` to one that is doing the check. Its reply is the index of the
// lesson to go on with, a newline, and the screen.
bool standby_start_check(struct standby *standby, const struct check_request *request,
                         struct job *job, struct error *error);

void standby_close(struct standby *standby);

size_t lesson_index(const struct session *session, const struct exercise *lesson);

#endif
