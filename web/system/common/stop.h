// Ends the process, and leaves word of why.
#ifndef SYSTEM_STOP_H
#define SYSTEM_STOP_H

#include "common/ending.h"
#include "system.h"

enum {
    MEGABYTE = 1024 * 1024
};

extern struct run_ending system_ending;

// The fault's place is the learner's line that is running, unless the finding has one.
_Noreturn void system_stop(struct finding finding);

// Writes the ending as it stands.
_Noreturn void system_end(enum outcome outcome, int status);

#endif
