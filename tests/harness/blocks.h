// Questions about memory that the learner's code has taken from malloc.
#ifndef HARNESS_BLOCKS_H
#define HARNESS_BLOCKS_H

#include <stdbool.h>
#include <stddef.h>

// Whether this is the start of a block that has not been freed.
bool heap_block_is_live(const void *block);

// The bytes that were asked for; 0 unless it is live.
size_t heap_block_size(const void *block);

// Zeroed memory that lasts until the test ends, for an array that learner code is
// given. An ordinary array is guarded for only a few bytes beyond its ends, and
// this one for several rows.
void *fenced_memory(size_t size);

// A block that a global or static variable of the learner's still points to is
// usually no leak. Where the header says that all must be freed, the tests say:
//
//     const bool kept_blocks_are_leaks = true;
extern const bool kept_blocks_are_leaks;

#endif
