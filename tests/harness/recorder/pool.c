#include "recorder/pool.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>

#include "recorder/machine.h"

enum {
    CHUNK_BYTES = 1024 * 1024,
    LONGEST_TEXT = 120
};

void *pool_take(size_t size) {
    static char *next;
    static size_t room;
    size += alignof(max_align_t) - size % alignof(max_align_t);
    if (size > room) {
        room = size + CHUNK_BYTES;
        next = memory_unseen(room);
    }
    room -= size;
    next += size;
    return next - size;
}

const char *pool_format(const char *pattern, ...) {
    char *text = pool_take(LONGEST_TEXT);
    va_list values;
    va_start(values, pattern);
    vsnprintf(text, LONGEST_TEXT, pattern, values);
    va_end(values);
    return text;
}
