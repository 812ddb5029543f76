// Who frees what, for the whole grader: nobody frees a single block.
//
// Every string, list and structure that a function returns comes from
// `allocate`, and lives until the region it was made in is released. A loop
// that may run for long (over students, over saves) opens a region for each
// round; `main` releases the rest.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

struct region {
    const struct block *start;
};

// Zeroed memory. Ends the program if there is none.
void *allocate(size_t size);

struct region region_open(void);

// Frees all that was allocated since the region was opened.
void region_release(struct region region);

// The same, but for one string, whose new copy is returned.
const char *region_keep(struct region region, const char *text);

// Adds an item to a list: any struct with `items` and `count`, starting as
// {0}. The items may move. Do not append to two copies of one list.
#define APPEND(list, ...)                                                                          \
    ((list).items = make_room((list).items, (list).count, sizeof((list).items[0])),                \
     (void)((list).items[(list).count] = (__VA_ARGS__)), (void)(list).count++)

// For APPEND: `items`, or a copy with room for at least one more.
void *make_room(void *items, size_t count, size_t item_size);

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
