// Builds text for messages. It lasts until the test ends.
#ifndef HARNESS_WORDS_H
#define HARNESS_WORDS_H

#include <stddef.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

// Zeroed memory that is no part of the leak check or the memory limit.
void *kept_memory(size_t size);

// What printf would print.
const char *text(const char *format, ...) PRINTF_LIKE(1);

// As a C string literal, cut short if it is long: "b3\n". Or NULL, spelt out.
const char *quoted(const char *string);

// As a C initialiser: {3, -1, 4}.
const char *listed(const int values[], size_t count);

// `piece`, `times` over.
const char *repeated(const char *piece, size_t times);

#endif
