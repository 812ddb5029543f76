// The memory limit and the leak check.
#ifndef HARNESS_HEAP_H
#define HARNESS_HEAP_H

#include <stdbool.h>

// Counts this thread's allocations from now on.
void heap_watch(void);

// Keeps an eye on the size of the whole process. The sanitizers do that in a
// thread, which a process that was forked does not have.
void heap_watch_process(void);

// Brackets work whose memory is the harness's own: it is not counted, and is
// never called a leak. The pairs may nest.
void heap_pause(void);
void heap_resume(void);

// Whether the heap is large, and has grown since this was last asked.
bool heap_is_growing(void);

// Stops the test if a block has leaked or the process has grown too large.
void heap_check(void);

// The same, and also if only the learner's own variables keep a block from leaking.
void heap_check_kept_blocks(void);

#endif
