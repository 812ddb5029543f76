// Memory that is no variable in sight, and that only a pointer leads to.
#ifndef RECORDER_BLOCKS_H
#define RECORDER_BLOCKS_H

#include "recorder/objects.h"

// Describes what lies around `target`. False if nothing does.
bool block_discover(uintptr_t target, const struct type *pointee, struct object *block);

// A block has no type but that of the pointers to it. True if this one told more.
bool block_learn_type(struct object *block, uintptr_t target, const struct type *pointee);

// Whether a program may read this address.
bool memory_is_usable(uintptr_t address);

// Live, freed or gone.
enum object_state block_state(const struct object *block);

// Whether the sanitizer has stopped an access that fell just outside this
// object, with nothing between. `index` is the element that it would have been.
bool object_was_missed(const struct object *object, long *index);

#endif
