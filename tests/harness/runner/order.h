// The order of a task's tests: as they are written, hidden ones last.
#ifndef HARNESS_ORDER_H
#define HARNESS_ORDER_H

#include <stdbool.h>
#include <string.h>

static inline bool is_hidden_file(const char *file) {
    const char *slash = strrchr(file, '/');
    return slash != NULL && strncmp(slash, "/hidden", strlen("/hidden")) == 0;
}

static inline bool is_written_before(const char *file, int line, const char *other_file,
                                     int other_line) {
    if (is_hidden_file(file) != is_hidden_file(other_file)) {
        return !is_hidden_file(file);
    }
    const int order = strcmp(file, other_file);
    return order != 0 ? order < 0 : line < other_line;
}

#endif
