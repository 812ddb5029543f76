#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

size_t next_character(const char *text, int32_t *character) {
    const utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(text, LONGEST_UTF8_CHARACTER);
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, available, character);
    if (size <= 0) {
        *character = NOT_A_CHARACTER;
        return 1;
    }
    return (size_t)size;
}

bool is_utf8(struct bytes raw) {
    int32_t character = 0;
    for (size_t at = 0; at < raw.size && character != NOT_A_CHARACTER;) {
        at += next_character(raw.data + at, &character);
    }
    return character != NOT_A_CHARACTER;
}

const char *text_fold(const char *text) {
    uint8_t *folded = NULL;
    const utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_COMPOSE |
                                      UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    if (utf8proc_map((const uint8_t *)text, 0, &folded, options) < 0) {
        return text_lower(text);
    }
    const char *result = format("%s", (const char *)folded);
    free(folded);
    return result;
}
