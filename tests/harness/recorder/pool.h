// Memory for what the recorder keeps until the process ends. It is not from
// malloc, which belongs to the program that is being watched.
#ifndef RECORDER_POOL_H
#define RECORDER_POOL_H

#include <stddef.h>

// Zeroed.
void *pool_take(size_t size);

const char *pool_format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

#endif
