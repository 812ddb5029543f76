// Taking things out of an array, and closing the gaps that they leave.
//
// Every function here works in place: in the array that it is given, however
// long, with no second array (local, static or global) and no malloc. Room for
// one item is no second array, if it is local. None touches anything beyond the
// first `count` elements. No pointer is ever NULL.
#ifndef COMPACTION_H
#define COMPACTION_H

#include <stdbool.h>
#include <stddef.h>

// Removes values[index]. The values after it each move one place towards the
// front, and the last place becomes 0. Returns the new count, count - 1.
//
//     {4, 7, 2, 9}, index 1    becomes {4, 2, 9, 0}, and returns 3
//
// If `index` is `count` or more, it changes nothing and returns `count`.
// `count` may be 0.
size_t erase_at(int values[], size_t count, size_t index);

// Keeps the values that are 0 or more, in their order, at the front of the
// array, and fills the rest of it with 0. Returns how many it kept.
//
//     {5, -1, -1, 0, 8}        becomes {5, 0, 8, 0, 0}, and returns 3
//
// The values may be any ints, and `count` may be 0. It may also be a few
// million, with only a few values to drop. Then there is time to go through
// the array once for each of those few, but not once for every value in it.
size_t compact(int values[], size_t count);

// The next two work on an array of any type. `items` points to `count` items,
// which may be 0, of `size` bytes each, which is 1 or more.
//
// An item_test is given the address of one of the `count` items and answers a
// question about it. The answer depends only on the item's bytes, so you may
// ask in any order, and more than once.
typedef bool (*item_test)(const void *item);

// Returns for how many items `test` answers true. Leaves them as they are.
size_t count_items(const void *items, size_t count, size_t size,
                   item_test test);

// Keeps the items for which `keep` answers true, in their order, at the front
// of the array, and fills the rest of it with zero bytes. Returns how many it
// kept.
size_t compact_items(void *items, size_t count, size_t size, item_test keep);

#endif
