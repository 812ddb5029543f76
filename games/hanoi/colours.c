// The game prints plain text, so colours are chosen by reading it: a row of the
// picture by its characters, and a message by its first words.
#include "colours.h"

#include <string.h>

#define COUNT(table) (sizeof(table) / sizeof((table)[0]))

static const enum colour RAINBOW[] = {
    COLOUR_RED,  COLOUR_YELLOW, COLOUR_GREEN,
    COLOUR_CYAN, COLOUR_BLUE,   COLOUR_MAGENTA,
};

static const struct {
    const char *start;
    enum colour colour;
} MESSAGES[] = {
    {"The Towers", COLOUR_BOLD}, {"From tower", COLOUR_BOLD},
    {"To tower", COLOUR_BOLD},   {"You won", COLOUR_GREEN},
    {"Hint", COLOUR_CYAN},       {"Solver", COLOUR_CYAN},
    {"Took back", COLOUR_CYAN},  {"There is no", COLOUR_RED},
    {"The disc", COLOUR_RED},    {"A disc", COLOUR_RED},
    {"Type the", COLOUR_YELLOW}, {"That line", COLOUR_YELLOW},
};

static bool is_made_of(const char *line, const char *characters) {
    return line[strspn(line, characters)] == '\0';
}

// A disc of size 1 is 3 wide, and each size adds 2.
static enum colour disc_colour(const char *line, size_t index) {
    while (index > 0 && line[index - 1] == 'O') {
        index--;
    }
    size_t size = strspn(line + index, "O") / 2;
    return size == 0 ? COLOUR_PLAIN : RAINBOW[(size - 1) % COUNT(RAINBOW)];
}

enum colour hanoi_colour(const char *line, size_t index) {
    if (is_made_of(line, " |O*")) {
        return line[index] == 'O' ? disc_colour(line, index) : COLOUR_DIM;
    }
    if (is_made_of(line, " 123")) {
        return COLOUR_BOLD;
    }
    for (size_t i = 0; i < COUNT(MESSAGES); i++) {
        if (strncmp(line, MESSAGES[i].start, strlen(MESSAGES[i].start)) == 0) {
            return MESSAGES[i].colour;
        }
    }
    return COLOUR_PLAIN;
}
