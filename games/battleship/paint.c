// Recognises the lines of a board by their shape, and the news by its words.
#include "paint.h"

#include <string.h>

#include "battleship_board.h"

enum {
    EDGE = 2, // where a board's left edge is drawn
    CELL_WIDTH = 4
};

static const struct {
    const char *words;
    enum colour colour;
} HEADLINES[] = {
    {"B A T T L E", COLOUR_CYAN}, {" to fire.", COLOUR_BOLD},
    {": a hit", COLOUR_RED},      {": a miss", COLOUR_CYAN},
    {"and wins", COLOUR_GREEN},   {"and loses", COLOUR_YELLOW},
};

static enum colour paint_mark(char mark) {
    if (mark == MARK_HIT) {
        return COLOUR_RED;
    }
    return mark == MARK_MISS ? COLOUR_CYAN : COLOUR_YELLOW;
}

enum colour paint_battleship(const char *line, size_t index) {
    if (strlen(line) > EDGE && index >= EDGE) {
        bool is_mark = index % CELL_WIDTH == 0;
        if (line[EDGE] == '|' && is_mark) {
            return paint_mark(line[index]);
        }
        if (line[EDGE] == '|' || line[EDGE] == '+') {
            return COLOUR_BLUE;
        }
    }
    for (size_t i = 0; i < sizeof HEADLINES / sizeof HEADLINES[0]; i++) {
        if (strstr(line, HEADLINES[i].words) != NULL) {
            return HEADLINES[i].colour;
        }
    }
    return COLOUR_PLAIN;
}
