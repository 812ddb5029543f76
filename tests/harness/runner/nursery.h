// Criterion starts this whole program afresh for each test, and starting the
// sanitizers takes longer than most tests do. So it is started once, as a
// nursery that stops before any constructor has run, and each worker is a copy
// of that. To Criterion it is the same child, in the same state.
#ifndef HARNESS_NURSERY_H
#define HARNESS_NURSERY_H

// Call it before Criterion has threads, with the workers' environment in place.
void nursery_start(void);

// Tells it of shared memory that a worker may need.
void nursery_note_shared(int descriptor);

#endif
