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

// The copies are at the front of the chain. What lies behind them, from `doomed` on, goes.
static void release_behind(struct region region, const struct block *doomed) {
    struct block **link = &newest;
    while (*link != doomed) {
        link = &(*link)->older;
    }
    while (*link != region.start) {
        struct block *block = *link;
        *link = block->older;
        free(block);
    }
}

void region_keep_all(struct region region, const char **const texts[]) {
    struct block *const doomed = newest;
    for (size_t i = 0; texts[i] != NULL; i++) {
        if (*texts[i] != NULL) {
            const size_t size = strlen(*texts[i]) + 1;
            *texts[i] = memcpy(allocate(size), *texts[i], size);
        }
    }
    release_behind(region, doomed);
}

void *region_keep_bytes(struct region region, const void *bytes, size_t size) {
    const struct block *doomed = newest;
    void *copy = allocate(size);
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    release_behind(region, doomed);
    return copy;
}

const char *region_keep(struct region region, const char *text) {
    KEEP_ONLY(region, &text);
    return text;
}

// Copies of a list share its room. Only one that holds all the places taken so
// far may take the next; any other moves out.
struct room {
    size_t capacity;
    size_t taken;
    max_align_t items[];
};

void *make_room(void *items, size_t count, size_t item_size, struct room **room) {
    const struct room *old = *room;
    if (old == NULL || items != old->items || count != old->taken || count == old->capacity) {
        const size_t capacity = count == 0 ? 1 : 2 * count;
        *room = allocate(sizeof **room + capacity * item_size);
        (*room)->capacity = capacity;
        if (count > 0) {
            memcpy((*room)->items, items, count * item_size);
        }
    }
    (*room)->taken = count + 1;
    return (*room)->items;
}
