#include "level.h"

#include <string.h>

#include "line.h"

// Each in the order of enum thing. No wall is ever on a goal.
static const char OFF_GOAL[] = "-#$@";
static const char ON_GOAL[] = ".#*+";

static bool parse_square(char symbol, struct square *square) {
    for (enum thing thing = NOTHING; thing <= PORTER; thing++) {
        if (symbol == OFF_GOAL[thing] || symbol == ON_GOAL[thing]) {
            *square = (struct square){thing, symbol != OFF_GOAL[thing]};
            return true;
        }
    }
    return false;
}

static bool add_row(struct level *level, const struct line *line) {
    if (level->rows == LONGEST_SIDE || line->length == 0 ||
        line->length > LONGEST_SIDE) {
        return false;
    }
    int width = (int)line->length;
    if (level->rows > 0 && width != level->columns) {
        return false;
    }
    for (int column = 0; column < width; column++) {
        struct square *square = &level->squares[level->rows][column];
        if (!parse_square(line->text[column], square)) {
            return false;
        }
        if (square->thing == PORTER) {
            level->porter = (struct place){level->rows, column};
        }
    }
    level->columns = width;
    level->rows++;
    return true;
}

static char symbol_of(struct square square) {
    const char *symbols = square.is_goal ? ON_GOAL : OFF_GOAL;
    return symbols[square.thing];
}

// How many squares are drawn as one of these characters.
static int count_squares(const struct level *level, const char *symbols) {
    int count = 0;
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            if (strchr(symbols, symbol_of(level->squares[row][column])) !=
                NULL) {
                count++;
            }
        }
    }
    return count;
}

enum level_result level_read(struct level *level, FILE *file) {
    level->rows = 0;
    struct line line;
    while (line_read(&line, file)) {
        if (!add_row(level, &line)) {
            return LEVEL_BAD_LINE;
        }
    }
    if (count_squares(level, "@+") != 1) {
        return LEVEL_BAD_PORTERS;
    }
    int crates = count_squares(level, "$*");
    int goals = count_squares(level, ".*+");
    return crates > 0 && crates == goals ? LEVEL_OK : LEVEL_BAD_CRATES;
}

void level_write(const struct level *level, FILE *file) {
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            fputc(symbol_of(level->squares[row][column]), file);
        }
        fputc('\n', file);
    }
}

enum thing level_thing_at(const struct level *level, struct place place) {
    if (place.row < 0 || place.row >= level->rows || place.column < 0 ||
        place.column >= level->columns) {
        return WALL;
    }
    return level->squares[place.row][place.column].thing;
}

void level_shift(struct level *level, struct place from, struct place to) {
    enum thing thing = level_thing_at(level, from);
    level->squares[from.row][from.column].thing = NOTHING;
    level->squares[to.row][to.column].thing = thing;
    if (thing == PORTER) {
        level->porter = to;
    }
}

bool level_is_solved(const struct level *level) {
    return count_squares(level, "$") == 0;
}
