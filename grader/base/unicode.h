// The characters of UTF-8 text.
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdint.h>

#include "base/text.h"

enum {
    LONGEST_UTF8_CHARACTER = 4,
    NOT_A_CHARACTER = -1
};

// Returns the character's size in bytes. A stray byte is NOT_A_CHARACTER.
size_t next_character(const char *text, int32_t *character);

bool is_utf8(struct bytes raw);

// Lower case with no accents, for comparing people's names.
const char *text_fold(const char *text);

#endif
