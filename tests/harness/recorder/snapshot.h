// Writes one step to the journal: the calls under way, and all that memory holds.
#ifndef RECORDER_SNAPSHOT_H
#define RECORDER_SNAPSHOT_H

#include "recorder/frames.h"

enum event {
    EVENT_CALL,
    EVENT_LINE, // which is about to run
    EVENT_RETURN,
    EVENT_FAULT,
    // The recorder ends the run:
    EVENT_TIMEOUT,
    EVENT_FLOOD, // of output
    EVENT_INTERRUPT,
};

// `result` is where the value being returned is, or 0.
void snapshot_take(enum event event, uintptr_t result);

// Tells the next step that some before it were not recorded.
void snapshot_note_gap(void);

// At a function's last instruction: where its result is, or 0 if that is not known.
uintptr_t snapshot_find_result(const struct type *type, const ucontext_t *context);

#endif
