// Lesson 10 another way: fgets reads the line, and the number is built up by
// hand, a digit at a time.
#include "text_input.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "c_strings.h"

// Reads to the end of the line, and returns whether that threw any text away.
bool skip_rest_of_line(void) {
    bool skipped = false;
    for (int next = getchar(); next != '\n' && next != EOF; next = getchar()) {
        if (next != '\r') {
            skipped = true;
        }
    }
    return skipped;
}

void cut_at(char text[], char mark) {
    char *found = strchr(text, mark);
    if (found != NULL) {
        *found = '\0';
    }
}

enum line_status read_line(char line[], size_t size) {
    if (fgets(line, (int)size, stdin) == NULL) {
        line[0] = '\0';
        return LINE_END;
    }
    if (strchr(line, '\n') == NULL && skip_rest_of_line()) {
        line[0] = '\0';
        return LINE_TOO_LONG;
    }
    cut_at(line, '\n');
    cut_at(line, '\r');
    return LINE_READ;
}

const char *after_spaces(const char *text) {
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

bool parse_int(const char text[], int *value) {
    const char *next = after_spaces(text);
    int sign = *next == '-' ? -1 : 1;
    if (*next == '-' || *next == '+') {
        next++;
    }
    if (!isdigit((unsigned char)*next)) {
        return false;
    }
    long long number = 0;
    for (; isdigit((unsigned char)*next); next++) {
        int digit = sign * (*next - '0');
        number = number * 10 + digit;
        if (number < INT_MIN || number > INT_MAX) {
            return false;
        }
    }
    if (*after_spaces(next) != '\0') {
        return false;
    }
    *value = (int)number;
    return true;
}

bool ask_line(const char prompt[], char answer[], size_t size) {
    while (true) {
        printf("%s", prompt);
        fflush(stdout);
        switch (read_line(answer, size)) {
        case LINE_READ:
            text_lower(answer);
            text_trim(answer);
            return text_compare(answer, "quit") != 0;
        case LINE_TOO_LONG:
            printf("That line is too long.\n");
            break;
        case LINE_END:
            return false;
        }
    }
}

bool ask_int(const char prompt[], int low, int high, int *value) {
    while (true) {
        char answer[NUMBER_LINE_SIZE];
        if (!ask_line(prompt, answer, sizeof answer)) {
            return false;
        }
        int number;
        if (!parse_int(answer, &number) || number < low || number > high) {
            printf("Please type a number from %d to %d.\n", low, high);
        } else {
            *value = number;
            return true;
        }
    }
}
