// Texts set aside in one file, so that they take no memory until they are
// wanted. Any number of processes may add to it at once.
#ifndef BASE_SPOOL_H
#define BASE_SPOOL_H

#include <stdint.h>

#include "base/text.h"

// Where a text is. {0} stands for none.
struct spooled {
    uint64_t offset;
    uint64_t size;
};

// {0} if the text could not be written.
struct spooled spool_add(const char *path, const char *text);

// NULL for {0}, or if the text cannot be read.
const char *spool_text(const char *path, struct spooled place);

// As a line of a job's reply.
const char *spooled_encode(struct spooled place);

// Reads one such line and moves past it. {0} if `*text` is NULL or at its end.
struct spooled spooled_decode(const char **text);

#endif
