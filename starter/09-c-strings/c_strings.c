// Lesson 09: strings. c_strings.h says what each function must do.
#include "c_strings.h"

#include <ctype.h>

size_t text_length(const char text[]) {
    // TODO: count the characters before the terminator.
    return 0;
}

void text_lower(char text[]) {
    // TODO: turn every capital letter into a small one.
}

bool text_copy(char target[], size_t size, const char source[]) {
    // TODO: copy as much as fits, end it, and return whether all did.
    return false;
}

int text_compare(const char left[], const char right[]) {
    // TODO: find the first difference, and say which string comes first.
    return 0;
}

void text_trim(char text[]) {
    // TODO: remove the white space from both ends.
}
