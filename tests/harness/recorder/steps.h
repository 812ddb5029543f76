// Decides which traps become steps.
//
// A trap costs a thousand times what a line does, so a long run is skimmed:
// traps that have fired often are disarmed, and the loop that they are in runs
// at full speed. The first trap after it arms them all again. So a trace has
// the start of a run and its end, however much lies between.
#ifndef RECORDER_STEPS_H
#define RECORDER_STEPS_H

#include "recorder/snapshot.h"

// From now on a fault or a stop in this thread is recorded. The journal must be open.
void steps_watch(void);

// From now on every line is, too.
void steps_begin(void);

void steps_turn_off(void);

void steps_on_trap(uintptr_t trap, const ucontext_t *context);
void steps_on_fault(void);

// Records a last stretch of steps, and then ends the process. False if it has been asked already.
bool steps_begin_to_stop(enum event reason);

// Ends the process at once, with one last step.
_Noreturn void steps_stop(void);

#endif
