#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *format_values(const char *pattern, va_list values) {
    va_list again;
    va_copy(again, values);
    const size_t size = (size_t)vsnprintf(NULL, 0, pattern, again) + 1;
    va_end(again);
    char *text = allocate(size);
    vsnprintf(text, size, pattern, values);
    return text;
}

char *format(const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    char *text = format_values(pattern, values);
    va_end(values);
    return text;
}

char *text_copy(const char *text, size_t length) {
    return memcpy(allocate(length + 1), text, length);
}

struct bytes text_bytes(const char *text) {
    return (struct bytes){text, strlen(text)};
}

bool text_equal(const char *text, const char *other) {
    return strcmp(text, other) == 0;
}

bool text_starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends(const char *text, const char *suffix) {
    const size_t length = strlen(text);
    return length >= strlen(suffix) && text_equal(text + length - strlen(suffix), suffix);
}

bool text_has(const char *text, const char *part) {
    return strstr(text, part) != NULL;
}

bool text_has_word(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = words; length > 0 && (at = strstr(at, word)) != NULL; at++) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

bool text_is_empty(const char *text) {
    return text == NULL || text[0] == '\0';
}

const char *text_after(const char *text, const char *prefix) {
    return text_starts(text, prefix) ? text + strlen(prefix) : NULL;
}

char *text_trim(const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    return text_copy(text, length);
}

static char *map_letters(const char *text, int (*map)(int)) {
    char *mapped = text_copy(text, strlen(text));
    for (char *letter = mapped; *letter != '\0'; letter++) {
        *letter = (char)map((unsigned char)*letter);
    }
    return mapped;
}

char *text_lower(const char *text) {
    return map_letters(text, tolower);
}

char *text_upper(const char *text) {
    return map_letters(text, toupper);
}

const char *text_replace(const char *text, const char *old, const char *replacement) {
    struct buffer result = {0};
    for (const char *found; (found = strstr(text, old)) != NULL; text = found + strlen(old)) {
        buffer_add_bytes(&result, text, (size_t)(found - text));
        buffer_add(&result, replacement);
    }
    buffer_add(&result, text);
    return buffer_text(&result);
}

size_t text_occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *found = strstr(text, part); found != NULL; found = strstr(found + 1, part)) {
        count++;
    }
    return count;
}

bool text_to_int(const char *text, int low, int high, int *number) {
    char *end = NULL;
    errno = 0;
    const long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || value < low || value > high) {
        return false;
    }
    *number = (int)value;
    return true;
}

size_t text_index(const char *name, const char *const names[], size_t count) {
    size_t index = 0;
    while (index < count && (name == NULL || !text_equal(name, names[index]))) {
        index++;
    }
    return index;
}

const char *counted(size_t count, const char *noun) {
    return format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

struct strings text_split(const char *text, const char *separators) {
    struct strings pieces = {0};
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        const size_t length = strcspn(text, separators);
        APPEND(pieces, text_copy(text, length));
        text += length;
    }
    return pieces;
}

struct strings text_lines(const char *text) {
    struct strings lines = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        APPEND(lines, text_copy(text, length));
        text += length + (text[length] == '\n');
    }
    return lines;
}

const char *text_line(const char *text, int number) {
    for (int line = 1; line < number && *text != '\0'; text++) {
        line += *text == '\n';
    }
    return number < 1 || *text == '\0' ? NULL : text_copy(text, strcspn(text, "\n"));
}

int text_line_number(const char *text, size_t offset) {
    int line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += text[i] == '\n';
    }
    return line;
}

struct strings strings_from(const char *const items[]) {
    struct strings list = {0};
    for (; *items != NULL; items++) {
        APPEND(list, *items);
    }
    return list;
}

void strings_add_all(struct strings *list, struct strings more) {
    for (size_t i = 0; i < more.count; i++) {
        APPEND(*list, more.items[i]);
    }
}

void strings_add_once(struct strings *list, const char *item) {
    if (!strings_have(*list, item)) {
        APPEND(*list, item);
    }
}

bool strings_have(struct strings list, const char *item) {
    for (size_t i = 0; i < list.count; i++) {
        if (text_equal(list.items[i], item)) {
            return true;
        }
    }
    return false;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void strings_sort(struct strings list) {
    if (list.count > 1) {
        qsort(list.items, list.count, sizeof list.items[0], compare_strings);
    }
}

const char *strings_join(struct strings list, const char *separator) {
    struct buffer joined = {0};
    for (size_t i = 0; i < list.count; i++) {
        buffer_add(&joined, i == 0 ? "" : separator);
        buffer_add(&joined, list.items[i]);
    }
    return buffer_text(&joined);
}

void buffer_add_bytes(struct buffer *buffer, const char *data, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = buffer->size + size + 1 + buffer->capacity;
        buffer->data = memcpy(allocate(buffer->capacity), buffer_text(buffer), buffer->size);
    }
    memcpy(buffer->data + buffer->size, data, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_printf(struct buffer *buffer, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    buffer_add(buffer, format_values(pattern, values));
    va_end(values);
}

const char *buffer_text(const struct buffer *buffer) {
    return buffer->data == NULL ? "" : buffer->data;
}

struct bytes buffer_bytes(const struct buffer *buffer) {
    return (struct bytes){buffer_text(buffer), buffer->size};
}
