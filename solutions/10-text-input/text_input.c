// Lesson 10: reading text. text_input.h says what each function must do.
#include "text_input.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "c_strings.h"

enum line_status read_line(char line[], size_t size) {
    // BEGIN GAP read_line
    //| // TODO: read one whole line, and keep it if it fits.
    //| return LINE_END;
    int next = getchar();
    if (next == EOF) {
        line[0] = '\0';
        return LINE_END;
    }

    // Every character is counted, but only those that have a place are stored.
    size_t length = 0;
    while (next != '\n' && next != EOF) {
        if (next != '\r') {
            if (length < size) {
                line[length] = (char)next;
            }
            length++;
        }
        next = getchar();
    }

    if (length >= size) {
        line[0] = '\0';
        return LINE_TOO_LONG;
    }
    line[length] = '\0';
    return LINE_READ;
    // END GAP
}

bool parse_int(const char text[], int *value) {
    // BEGIN GAP parse_int
    //| // TODO: if the whole text is a number that fits in an int, store it.
    //| return false;
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    if (end == text) {
        return false;
    }
    while (isspace((unsigned char)*end)) {
        end++;
    }
    if (*end != '\0' || number < INT_MIN || number > INT_MAX) {
        return false;
    }
    *value = (int)number;
    return true;
    // END GAP
}

bool ask_line(const char prompt[], char answer[], size_t size) {
    // BEGIN GAP ask_line
    //| // TODO: ask until a line fits, then tidy it and look for "quit".
    //| return false;
    enum line_status status;
    do {
        printf("%s", prompt);
        fflush(stdout);
        status = read_line(answer, size);
        if (status == LINE_TOO_LONG) {
            printf("That line is too long.\n");
        }
    } while (status == LINE_TOO_LONG);

    text_trim(answer);
    text_lower(answer);
    return status == LINE_READ && strcmp(answer, "quit") != 0;
    // END GAP
}

bool ask_int(const char prompt[], int low, int high, int *value) {
    // BEGIN GAP ask_int
    //| // TODO: ask until the answer is a number from low to high.
    //| return false;
    char answer[NUMBER_LINE_SIZE];
    while (ask_line(prompt, answer, sizeof answer)) {
        int number;
        if (parse_int(answer, &number) && number >= low && number <= high) {
            *value = number;
            return true;
        }
        printf("Please type a number from %d to %d.\n", low, high);
    }
    return false;
    // END GAP
}
