// Lesson 24 another way: close each gap as soon as it is found.
#include "compaction.h"

#include <string.h>

size_t erase_at(int values[], size_t count, size_t index) {
    if (index >= count) {
        return count;
    }
    for (size_t i = index; i + 1 < count; i++) {
        values[i] = values[i + 1];
    }
    values[count - 1] = 0;
    return count - 1;
}

size_t compact(int values[], size_t count) {
    size_t i = 0;
    while (i < count) {
        if (values[i] < 0) {
            // Stay here: the value that slides in has not been looked at.
            count = erase_at(values, count, i);
        } else {
            i++;
        }
    }
    return count;
}

size_t count_items(const void *items, size_t count, size_t size,
                   item_test test) {
    const unsigned char *item = items;
    size_t passed = 0;
    for (size_t left = count; left > 0; left--) {
        passed += test(item) ? 1 : 0;
        item += size;
    }
    return passed;
}

size_t compact_items(void *items, size_t count, size_t size, item_test keep) {
    unsigned char *bytes = items;
    // From the back, so that only items already looked at ever slide.
    for (size_t next = count; next > 0; next--) {
        unsigned char *item = bytes + (next - 1) * size;
        if (!keep(item)) {
            memmove(item, item + size, (count - next) * size);
            count--;
            memset(bytes + count * size, 0, size);
        }
    }
    return count;
}
