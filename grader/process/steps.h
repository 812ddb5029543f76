// Several programs as one command. A sandbox takes longer to start than a
// small tool takes to run, so the steps of a build share one.
#ifndef PROCESS_STEPS_H
#define PROCESS_STEPS_H

#include "base/text.h"

// Each step is a program and its arguments.
struct steps {
    LIST(struct strings);
};

// The words of a command that runs the steps in turn. It stops at the first
// that fails, and ends as that one did.
struct strings steps_in_turn(struct steps steps);

#endif
