// stdlib.h and assert.h.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "common/checked.h"
#include "common/stop.h"
#include "common/watch.h"

void *checked_malloc(size_t size) {
    return heap_allocate(size, alignof(max_align_t));
}

void *checked_calloc(size_t count, size_t size) {
    const size_t total = saturated_product(count, size);
    void *bytes = checked_malloc(total);
    watch_write(bytes, total);
    return memset(bytes, 0, total);
}

void *checked_aligned_alloc(size_t alignment, size_t size) {
    if (alignment == 0 || (alignment & (alignment - 1)) != 0) {
        return NULL;
    }
    return heap_allocate(size, alignment > alignof(max_align_t) ? alignment : alignof(max_align_t));
}

void *checked_realloc(void *bytes, size_t size) {
    return heap_resize(bytes, size);
}

void checked_free(void *bytes) {
    heap_free(bytes);
}

void checked_abort(void) {
    system_stop((struct finding){.kind = FINDING_ABORT});
}

void checked___assert_fail(const char *condition, const char *file, int line,
                           const char *function) {
    (void)file;
    (void)line;
    (void)function;
    system_stop((struct finding){.kind = FINDING_FAILED_ASSERTION, .name = condition});
}

// There is no shell, which is how one answers a command that it does not know.
int checked_system(const char *command) {
    enum {
        NOT_FOUND = 127 << 8
    };
    return command == NULL ? 0 : NOT_FOUND;
}

// A number is read as far as `stop`, and one more to see that it has ended.
static void note_number(const char *text, char *stop, char **end) {
    watch_read(text, (size_t)(stop - text) + 1);
    if (end != NULL) {
        watch_write(end, sizeof *end);
        *end = stop;
    }
}

#define CHECKED_CONVERSION(type, name)                                                             \
    type checked_##name(const char *text, char **end, int base) {                                  \
        watch_read(text, 1);                                                                       \
        char *stop = NULL;                                                                         \
        const type number = name(text, &stop, base);                                               \
        note_number(text, stop, end);                                                              \
        return number;                                                                             \
    }

CHECKED_CONVERSION(long, strtol)
CHECKED_CONVERSION(long long, strtoll)
CHECKED_CONVERSION(unsigned long, strtoul)
CHECKED_CONVERSION(unsigned long long, strtoull)

double checked_strtod(const char *text, char **end) {
    watch_read(text, 1);
    char *stop = NULL;
    const double number = strtod(text, &stop);
    note_number(text, stop, end);
    return number;
}

// Through a wider type, as on Linux, so that a number too large comes out the same.
int checked_atoi(const char *text) {
    return (int)checked_strtoll(text, NULL, 10);
}

double checked_atof(const char *text) {
    return checked_strtod(text, NULL);
}

typedef int comparison(const void *first, const void *second);

// glibc's is a merge sort too, so equal items end up in the same order as on Linux.
static void merge_sort(char *items, size_t count, size_t size, comparison *compare, char *spare) {
    if (count < 2) {
        return;
    }
    char *const middle = items + count / 2 * size;
    char *const end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items;
    char *right = middle;
    char *next = spare;
    for (; left < middle; next += size) {
        watch_call_back();
        char **taken = right == end || compare(left, right) <= 0 ? &left : &right;
        checked_memmove(next, *taken, size);
        *taken += size;
    }
    checked_memmove(items, spare, (size_t)(next - spare));
}

void checked_qsort(void *items, size_t count, size_t size, comparison *compare) {
    const size_t total = saturated_product(count, size);
    watch_look(items, total);
    char *spare = heap_keep(total);
    merge_sort(items, count, size, compare, spare);
    heap_free(spare);
}

void *checked_bsearch(const void *key, const void *items, size_t count, size_t size,
                      comparison *compare) {
    watch_call_back();
    return bsearch(key, items, count, size, compare);
}
