// When a student's clone was last committed to. The student can set that time to anything.
#ifndef INTAKE_CLONES_H
#define INTAKE_CLONES_H

#include <time.h>

#include "intake/class.h"

// False unless the submission is a clone of its own, inside one of the `downloads`.
bool clone_last_commit(const struct submission *submission, struct strings downloads,
                       time_t *instant);

#endif
