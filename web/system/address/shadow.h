// AddressSanitizer's shadow: a byte for each 8 of memory. It is 0 if all 8 may
// be touched, 1 to 7 if only that many may, and otherwise says what they are.
#ifndef SYSTEM_SHADOW_H
#define SYSTEM_SHADOW_H

#include <stddef.h>
#include <stdint.h>

#include "verdict/finding.h"

enum {
    GRANULE = 8,
    SHADOW_END = 64 * 1024 * 1024, // the spare stack begins here
};

// The compiler writes the marks of the stack, so those values are its own.
enum mark {
    MARK_BEFORE_ARRAY = 0xCA, // of variable length
    MARK_AFTER_ARRAY = 0xCB,
    MARK_START_OF_FRAME = 0xF1,
    MARK_BETWEEN_LOCALS = 0xF2,
    MARK_END_OF_FRAME = 0xF3,
    MARK_RETURNED = 0xF5,
    MARK_OUT_OF_SCOPE = 0xF8,
    MARK_AFTER_GLOBAL = 0xF9,
    MARK_BETWEEN_BLOCKS = 0xFA,
    MARK_FREED = 0xFD,
};

static inline uint8_t *shadow_of(uintptr_t address) {
    return (uint8_t *)(address / GRANULE); // NOLINT(performance-no-int-to-ptr)
}

// `start` is a multiple of GRANULE.
void shadow_allow(uintptr_t start, size_t size);

// From the first whole granule at or after `start`, up to `end`.
void shadow_forbid(uintptr_t start, uintptr_t end, enum mark mark);

bool shadow_forbids(uintptr_t address);

// The memory in which local variables are, besides the stack.
const void *spare_stack(size_t *size);

// For the end of a test: the search for leaks then passes over them.
void forbid_learners_globals(void);

// The local or global variable nearest to an address; NULL if it is not known.
const char *local_near(uintptr_t address, enum side *side);
const char *global_before(uintptr_t address);

#endif
