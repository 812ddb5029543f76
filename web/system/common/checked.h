// The C library was compiled with no sanitizer, so its arguments are checked on
// the way in. Wherever a function checked_NAME is defined, the program's calls
// of NAME go to it instead. These are the few that the system itself needs.
#ifndef SYSTEM_CHECKED_H
#define SYSTEM_CHECKED_H

#include <stddef.h>
#include <stdio.h>

void *checked_malloc(size_t size);
void *checked_calloc(size_t count, size_t size);
void *checked_realloc(void *bytes, size_t size);
void *checked_memmove(void *to, const void *from, size_t size);
FILE *checked_fopen(const char *path, const char *mode);

// Each checks its argument, and hands it back.
const char *usable_string(const char *string);
FILE *usable_file(FILE *file);

// The length of a string of which at most `most` bytes are read.
size_t usable_length(const char *string, size_t most);

#endif
