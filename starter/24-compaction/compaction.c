// Lesson 24: compaction. compaction.h says what each function must do.
#include "compaction.h"

#include <string.h>

size_t erase_at(int values[], size_t count, size_t index) {
    // TODO: close the gap at `index`, and return the new count.
    return 0;
}

size_t compact(int values[], size_t count) {
    // TODO: keep the values that are 0 or more, and return how many.
    return 0;
}

size_t count_items(const void *items, size_t count, size_t size,
                   item_test test) {
    // TODO: return how many of the items pass the test.
    return 0;
}

size_t compact_items(void *items, size_t count, size_t size, item_test keep) {
    // TODO: keep the items that `keep` accepts, and return how many.
    return 0;
}
