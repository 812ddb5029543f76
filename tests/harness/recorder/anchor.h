// Finds a call's variables again when its registers can no longer be trusted.
//
// Under AddressSanitizer gcc keeps some variables in a frame apart, and says
// that they lie at offsets from a register. After their last use it takes that
// register for other things, and does not say so. But others point into the
// same frame, and from any that still does the rest can be worked out.
#ifndef RECORDER_ANCHOR_H
#define RECORDER_ANCHOR_H

#include "recorder/machine.h"

struct anchor {
    bool is_known;
    bool points_in[REGISTER_COUNT];
    uintptr_t offsets[REGISTER_COUNT]; // from the frame's start
};

// From the registers on the first line of the function that starts at `function`.
struct anchor anchor_learn(const struct registers *registers, uintptr_t function);

// Mends the registers, or clears those that it cannot vouch for.
void anchor_mend(const struct anchor *anchor, uintptr_t function, struct registers *registers);

#endif
