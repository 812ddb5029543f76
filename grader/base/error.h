// Errors travel as values. A function that can fail takes a struct error, and
// returns false (or NULL) once it has put a whole sentence there. Only the
// command prints it.
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

struct error {
    const char *message;
};

// Both are always false, for `return fail(error, ...)`. The second makes
// "Could not <action> <path>: <errno's reason>."
#define fail(error, ...) ((error)->message = format(__VA_ARGS__), false)
#define fail_errno(error, action, path) (error_from_errno(error, action, path), false)

void error_from_errno(struct error *error, const char *action, const char *path);

#endif
