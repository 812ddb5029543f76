// Arrays in kept memory that grow one item at a time, from none.
#ifndef HARNESS_ROOM_H
#define HARNESS_ROOM_H

#include <string.h>

#include "words.h"

// Such an array is full exactly when its count is 0 or a power of two.
static inline void *with_room_for_one_more(void *items, size_t count, size_t item_size) {
    if (count == 0) {
        return kept_memory(item_size);
    }
    const size_t size = count * item_size;
    return (count & (count - 1)) == 0 ? memcpy(kept_memory(2 * size), items, size) : items;
}

#endif
