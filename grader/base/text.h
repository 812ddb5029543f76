// Strings, lists of strings, and a buffer to build them in.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/memory.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

struct strings {
    LIST(const char *);
};

// Any bytes. A zero follows them, so that text can be used as a string.
struct bytes {
    const char *data;
    size_t size;
};

// Starts as {0}.
struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

// A list of the given strings.
#define STRINGS(...) strings_from((const char *const[]){__VA_ARGS__, NULL})

char *format(const char *pattern, ...) PRINTF_LIKE(1);
char *format_values(const char *pattern, va_list values) __attribute__((format(printf, 1, 0)));
char *text_copy(const char *text, size_t length);
struct bytes text_bytes(const char *text);

bool text_equal(const char *text, const char *other);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);
bool text_has(const char *text, const char *part);
bool text_has_word(const char *words, const char *word); // parted by single spaces
bool text_is_empty(const char *text); // NULL counts as empty

// What follows `prefix`, or NULL if the text does not start with it.
const char *text_after(const char *text, const char *prefix);

char *text_trim(const char *text);
char *text_lower(const char *text); // ASCII letters only
char *text_upper(const char *text);
const char *text_replace(const char *text, const char *old, const char *replacement);
size_t text_occurrences(const char *text, const char *part);

// True if the whole text is a decimal number from `low` to `high`.
bool text_to_int(const char *text, int low, int high, int *number);

// Where `name` is among the names; `count` if it is not, or is NULL.
size_t text_index(const char *name, const char *const names[], size_t count);

// "1 task", "2 tasks".
const char *counted(size_t count, const char *noun);

// The pieces between any of the `separators`, leaving out empty ones.
struct strings text_split(const char *text, const char *separators);

// Every line, empty ones too, without its newline.
struct strings text_lines(const char *text);

// Line `number`, counted from 1, or NULL.
const char *text_line(const char *text, int number);

// The number of the line that holds `offset`.
int text_line_number(const char *text, size_t offset);

struct strings strings_from(const char *const items[]); // up to a NULL
void strings_add_all(struct strings *list, struct strings more);
void strings_add_once(struct strings *list, const char *item);
bool strings_have(struct strings list, const char *item);
void strings_sort(struct strings list);
const char *strings_join(struct strings list, const char *separator);

void buffer_add_bytes(struct buffer *buffer, const char *data, size_t size);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);
const char *buffer_text(const struct buffer *buffer);
struct bytes buffer_bytes(const struct buffer *buffer);

#endif
