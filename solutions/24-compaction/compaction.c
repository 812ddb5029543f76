// Lesson 24: compaction. compaction.h says what each function must do.
#include "compaction.h"

#include <string.h>

size_t erase_at(int values[], size_t count, size_t index) {
    // BEGIN GAP erase_at
    //| // TODO: close the gap at `index`, and return the new count.
    //| return 0;
    if (index >= count) {
        return count;
    }
    size_t after = count - index - 1;
    memmove(&values[index], &values[index + 1], after * sizeof values[0]);
    values[count - 1] = 0;
    return count - 1;
    // END GAP
}

size_t compact(int values[], size_t count) {
    // BEGIN GAP compact
    //| // TODO: keep the values that are 0 or more, and return how many.
    //| return 0;
    // `kept` never passes `i`, so no value is overwritten before it is read.
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (values[i] >= 0) {
            values[kept] = values[i];
            kept++;
        }
    }
    for (size_t i = kept; i < count; i++) {
        values[i] = 0;
    }
    return kept;
    // END GAP
}

size_t count_items(const void *items, size_t count, size_t size,
                   item_test test) {
    // BEGIN GAP count_items
    //| // TODO: return how many of the items pass the test.
    //| return 0;
    const unsigned char *bytes = items;
    size_t passed = 0;
    for (size_t i = 0; i < count; i++) {
        if (test(bytes + i * size)) {
            passed++;
        }
    }
    return passed;
    // END GAP
}

size_t compact_items(void *items, size_t count, size_t size, item_test keep) {
    // BEGIN GAP compact_items
    //| // TODO: keep the items that `keep` accepts, and return how many.
    //| return 0;
    unsigned char *bytes = items;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const unsigned char *item = bytes + i * size;
        if (keep(item)) {
            // Not memcpy: until an item is dropped, each lands on itself.
            memmove(bytes + kept * size, item, size);
            kept++;
        }
    }
    memset(bytes + kept * size, 0, (count - kept) * size);
    return kept;
    // END GAP
}
