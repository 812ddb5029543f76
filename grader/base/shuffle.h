// Shuffles that are the same on every machine.
#ifndef BASE_SHUFFLE_H
#define BASE_SHUFFLE_H

#include <stdint.h>

#include "base/text.h"

// A generator's first state, from any name.
uint32_t shuffle_seed(const char *name);

// A number below `count`.
size_t shuffle_pick(uint32_t *state, size_t count);

// In place, and into another order than they had, unless they are all alike.
void strings_shuffle(struct strings items, uint32_t *state);

#endif
