// Lesson 10: reading text. text_input.h says what each function must do.
#include "text_input.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c_strings.h"

enum line_status read_line(char line[], size_t size) {
    // TODO: read one whole line, and keep it if it fits.
    return LINE_END;
}

bool parse_int(const char text[], int *value) {
    // TODO: if the whole text is a number that fits in an int, store it.
    return false;
}

bool ask_line(const char prompt[], char answer[], size_t size) {
    // TODO: ask until a line fits, then tidy it and look for "quit".
    return false;
}

bool ask_int(const char prompt[], int low, int high, int *value) {
    // TODO: ask until the answer is a number from low to high.
    return false;
}
