// malloc and free, with a record of each block: for bad frees, leaks, the memory
// limit, and for saying where a block came from.
#ifndef SYSTEM_HEAP_H
#define SYSTEM_HEAP_H

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "verdict/finding.h"

enum {
    PAGE_BYTES = 64 * 1024
};

// The program's bytes follow this. There is a margin before it, and after them.
struct block {
    alignas(max_align_t) struct block *next;
    struct block *previous;
    void *room; // as the C library's own malloc gave it
    size_t size;
    size_t margin;
    const struct place *allocated_at;
    const struct place *freed_at;
    bool is_freed;
    bool is_kept; // the harness's or the library's: no leak, and not counted
    bool is_fenced; // to the learner it is an array, and no block
    bool is_reached;
    uintptr_t seal; // tells a block from any other memory
};

static inline char *block_bytes(const struct block *block) {
    return (char *)(uintptr_t)(block + 1); // NOLINT(performance-no-int-to-ptr)
}

// SIZE_MAX if it is too large.
static inline size_t saturated_product(size_t count, size_t size) {
    size_t product = 0;
    return __builtin_mul_overflow(count, size, &product) ? SIZE_MAX : product;
}

// For the program, counted against its limit. The bytes have no values yet.
void *heap_allocate(size_t size, size_t alignment);

// Zeroed, and no part of the leak check or the limit.
void *heap_keep(size_t size);

void *heap_resize(void *bytes, size_t size);
void heap_free(void *bytes);

// Makes a block that the library has allocated, as getline does, the program's.
void heap_adopt(void *bytes);

// The block that begins at `bytes`, freed or not; NULL if none does.
struct block *heap_block_at(const void *bytes);

// The block in or nearest to which an address lies; NULL if there is none.
const struct block *heap_block_near(uintptr_t address);

// A finding with the size and the places of a block, which may be NULL.
struct finding heap_finding(enum finding_kind kind, const struct block *block);

// Those in use are in a ring through this one, which holds nothing.
struct block *heap_ring(void);

#endif
