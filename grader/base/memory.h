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

// The same for any bytes.
void *region_keep_bytes(struct region region, const void *bytes, size_t size);

// The same, but for several strings, given by their addresses. Each that is not
// NULL is set to its new copy.
#define KEEP_ONLY(region, ...) region_keep_all(region, (const char **const[]){__VA_ARGS__, NULL})
void region_keep_all(struct region region, const char **const texts[]);

// A list that grows, and starts as {0}. It is a member, or all of a struct:
//
//     LIST(struct task) tasks;
//     struct tokens { LIST(struct token); };
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses): it is a type */                        \
        size_t count;                                                                              \
        struct room *room;                                                                         \
    }

// Adds an item to a list. The items may move. A copy of a list, or one made by
// hand from an array, may be added to as well, and the original stays as it was.
#define APPEND(list, ...)                                                                          \
    ((list).items = make_room((list).items, (list).count, sizeof((list).items[0]), &(list).room),  \
     (void)((list).items[(list).count] = (__VA_ARGS__)), (void)(list).count++)

// The place after a list's last item. An empty list's items may be NULL, to
// which C does not let even 0 be added.
#define END_OF(list) ((list).count == 0 ? (list).items : (list).items + (list).count)

// For APPEND: `items`, or a copy of them, with a free place at `count`.
struct room;
void *make_room(void *items, size_t count, size_t item_size, struct room **room);

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
