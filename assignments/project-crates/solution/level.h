// The warehouse: what is on each square, and how that is read and written.
#ifndef LEVEL_H
#define LEVEL_H

#include <stdbool.h>
#include <stdio.h>

#define LONGEST_SIDE 50

enum thing {
    NOTHING,
    WALL,
    CRATE,
    PORTER
};

struct square {
    enum thing thing;
    bool is_goal;
};

struct place {
    int row;
    int column;
};

struct level {
    int rows;
    int columns;
    struct square squares[LONGEST_SIDE][LONGEST_SIDE];
    struct place porter;
};

enum level_result {
    LEVEL_OK,
    LEVEL_BAD_LINE,
    LEVEL_BAD_PORTERS,
    LEVEL_BAD_CRATES
};

// After LEVEL_BAD_LINE, level->rows is how many good lines came before it.
enum level_result level_read(struct level *level, FILE *file);

void level_write(const struct level *level, FILE *file);

// Everything outside the level is a WALL.
enum thing level_thing_at(const struct level *level, struct place place);

// Moves a crate or the porter to an empty square.
void level_shift(struct level *level, struct place from, struct place to);

bool level_is_solved(const struct level *level);

#endif
