// Linked into a learner's program by `make run`, this keeps a copy of what they
// type, so that the pass for unset values can run on the same input.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include "copy.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void append(const char *path, const char *bytes, size_t size) {
    const int file = open(path, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    if (write(file, bytes, size) != (ssize_t)size) {
        // With a part of the copy missing, no end of input may be recorded.
        unsetenv(ENV_INPUT_COPY);
        unsetenv(ENV_INPUT_END);
    }
    close(file);
}

static ssize_t read_input(void *cookie, char *bytes, size_t room) {
    (void)cookie;
    if (isatty(STDIN_FILENO)) {
        fflush(stdout); // as the C library does, so that a prompt shows
    }
    const ssize_t size = read(STDIN_FILENO, bytes, room);
#ifdef INPUT_STOPS_SHORT
    if (size <= 0) {
        _exit(EXIT_SUCCESS); // the first run never got as far as this
    }
#endif
    const char *path = getenv(size > 0 ? ENV_INPUT_COPY : ENV_INPUT_END);
    if (size >= 0 && path != NULL) {
        append(path, bytes, (size_t)size);
    }
    return size;
}

__attribute__((constructor)) static void take_over_input(void) {
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_input});
}
