// Blocks form a chain, newest first, so a region is the front of the chain.
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct block {
    struct block *older;
    max_align_t contents[];
};

static struct block *newest;

void *allocate(size_t size) {
    struct block *block = calloc(1, sizeof *block + size);
    if (block == NULL) {
        fputs("The grader has run out of memory.\n", stderr);
        exit(EXIT_FAILURE);
    }
    block->older = newest;
    newest = block;
    return block->contents;
}

struct region region_open(void) {
    return (struct region){newest};
}

void region_release(struct region region) {
    while (newest != region.start) {
        struct block *block = newest;
        newest = block->older;
        free(block);
    }
}

const char *region_keep(struct region region, const char *text) {
    const size_t size = strlen(text) + 1;
    const char *copy = memcpy(allocate(size), text, size);
    struct block *kept = newest;
    newest = kept->older;
    region_release(region);
    kept->older = newest;
    newest = kept;
    return copy;
}

void *make_room(void *items, size_t count, size_t item_size) {
    // Capacity doubles, so a list is full exactly when its count is a power of two.
    if ((count & (count - 1)) != 0) {
        return items;
    }
    void *larger = allocate((count == 0 ? 1 : 2 * count) * item_size);
    return count == 0 ? larger : memcpy(larger, items, count * item_size);
}
