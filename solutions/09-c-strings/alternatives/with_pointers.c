// Lesson 09 another way: pointers walk along the strings, in place of indexes.
#include "c_strings.h"

#include <ctype.h>

size_t text_length(const char text[]) {
    const char *end = text;
    while (*end != '\0') {
        end++;
    }
    return (size_t)(end - text);
}

void text_lower(char text[]) {
    for (char *letter = text; *letter != '\0'; letter++) {
        if (*letter >= 'A' && *letter <= 'Z') {
            *letter = (char)(*letter - 'A' + 'a');
        }
    }
}

bool text_copy(char target[], size_t size, const char source[]) {
    const char *last = target + size - 1;
    while (target < last && *source != '\0') {
        *target = *source;
        target++;
        source++;
    }
    *target = '\0';
    return *source == '\0';
}

int text_compare(const char left[], const char right[]) {
    while (*left == *right) {
        if (*left == '\0') {
            return 0;
        }
        left++;
        right++;
    }
    return (unsigned char)*left < (unsigned char)*right ? -1 : 1;
}

void text_trim(char text[]) {
    const char *from = text;
    while (isspace((unsigned char)*from)) {
        from++;
    }

    char *end = text; // one past the last character worth keeping
    for (char *to = text; *from != '\0'; to++) {
        *to = *from;
        from++;
        if (!isspace((unsigned char)*to)) {
            end = to + 1;
        }
    }
    *end = '\0';
}
