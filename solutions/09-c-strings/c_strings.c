// Lesson 09: strings. c_strings.h says what each function must do.
#include "c_strings.h"

#include <ctype.h>

size_t text_length(const char text[]) {
    // BEGIN GAP text_length
    //| // TODO: count the characters before the terminator.
    //| return 0;
    size_t length = 0;
    while (text[length] != '\0') {
        length++;
    }
    return length;
    // END GAP
}

void text_lower(char text[]) {
    // BEGIN GAP text_lower
    //| // TODO: turn every capital letter into a small one.
    for (size_t i = 0; text[i] != '\0'; i++) {
        text[i] = (char)tolower((unsigned char)text[i]);
    }
    // END GAP
}

bool text_copy(char target[], size_t size, const char source[]) {
    // BEGIN GAP text_copy
    //| // TODO: copy as much as fits, end it, and return whether all did.
    //| return false;
    // The last element of target is kept for the terminator.
    size_t i = 0;
    while (i < size - 1 && source[i] != '\0') {
        target[i] = source[i];
        i++;
    }
    target[i] = '\0';
    return source[i] == '\0';
    // END GAP
}

int text_compare(const char left[], const char right[]) {
    // BEGIN GAP text_compare
    //| // TODO: find the first difference, and say which string comes first.
    //| return 0;
    size_t i = 0;
    while (left[i] == right[i] && left[i] != '\0') {
        i++;
    }
    // A terminator's code is 0, so a string that has ended comes first.
    return (unsigned char)left[i] - (unsigned char)right[i];
    // END GAP
}

void text_trim(char text[]) {
    // BEGIN GAP text_trim
    //| // TODO: remove the white space from both ends.
    size_t end = text_length(text);
    while (end > 0 && isspace((unsigned char)text[end - 1])) {
        end--;
    }
    text[end] = '\0';

    // The terminator is not white space, so this search stops there at last.
    size_t start = 0;
    while (isspace((unsigned char)text[start])) {
        start++;
    }

    // Up to and including `end`: the terminator moves too.
    for (size_t i = start; i <= end; i++) {
        text[i - start] = text[i];
    }
    // END GAP
}
