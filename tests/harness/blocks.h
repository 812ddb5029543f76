// Questions about memory that the learner's code has taken from malloc.
#ifndef HARNESS_BLOCKS_H
#define HARNESS_BLOCKS_H

#include <stdbool.h>
#include <stddef.h>

// Whether this is the start of a block that has not been freed.
bool heap_block_is_live(const void *block);

// The bytes that were asked for; 0 unless it is live.
size_t heap_block_size(const void *block);

#endif
