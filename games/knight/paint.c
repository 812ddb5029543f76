// Chooses colours by looking at the lines that the learner's code prints.
#include "paint.h"

#include <ctype.h>
#include <string.h>

static const char LIST_HEADING[] = "Enemies:";

static bool starts_with(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

static enum colour paint_square(unsigned char letter) {
    if (letter == 'N') {
        return COLOUR_YELLOW;
    }
    if (letter == 'k') {
        return COLOUR_MAGENTA;
    }
    if (isdigit(letter)) {
        return COLOUR_GREEN;
    }
    if (isalpha(letter)) {
        return isupper(letter) ? COLOUR_CYAN : COLOUR_RED;
    }
    return COLOUR_DIM;
}

enum colour paint_knight(const char *line, size_t index) {
    unsigned char letter = (unsigned char)line[index];
    const char *wall = strchr(line, '|');
    if (wall != NULL) {
        return line + index < wall ? COLOUR_DIM : paint_square(letter);
    }
    if (starts_with(line, "  +-") || starts_with(line, "     0")) {
        return COLOUR_DIM;
    }
    if (starts_with(line, LIST_HEADING) && index >= strlen(LIST_HEADING)) {
        return paint_square(letter);
    }
    if (starts_with(line, "You take") || starts_with(line, "Position")) {
        return COLOUR_BOLD;
    }
    return COLOUR_PLAIN;
}
