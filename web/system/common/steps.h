// Where the learner's code is, and how far it has gone. A browser has no clock
// of CPU time, and its stack traces and the size of its stack vary, so
// web/src/engine/machine/instrument.ts puts calls into the code instead.
#ifndef SYSTEM_STEPS_H
#define SYSTEM_STEPS_H

#include <stddef.h>

#include "verdict/finding.h"

// The learner's line that is running; NULL while none of their functions is.
extern const struct place *system_place;

// Whether the last trap was for want of stack.
extern bool system_stack_has_overflowed;

// A call begins, and ends. The caller's place is handed back at the end.
const struct place *system_enter(void);
void system_leave(const struct place *caller);

// A loop goes round.
void system_step(void);

extern long long system_steps_left;
_Noreturn void steps_stop_for_time(void);

// A step is about the work of reading one value through a pointer.
static inline void steps_take(size_t count) {
    system_steps_left -= count;
    if (system_steps_left < 0) {
        steps_stop_for_time();
    }
}

// How many stand for the limit of CPU time.
long long steps_allowed(void);

// Allows that many from now.
void steps_start(void);
void steps_lift_limits(void);

// With no line if none is running.
struct place steps_place(void);

// Stops the process if memory that was just taken from the stack is not in it.
void steps_check_stack(const void *start, size_t size);

// Leaves only `size` bytes of stack.
void steps_shrink_stack(size_t size);

#endif
