// Shots: reading where the player aims, and what happens when one lands.
//
// The parse_ functions are given any string at all, of any length. They read
// it by this grammar, in which a space is any character that isspace accepts:
//
//     row    = spaces letter spaces                   "b"    " B "
//     column = spaces number spaces                   "3"    "12"   "007"
//     square = spaces letter spaces number spaces     "b3"   "B 12"
//
//     spaces = no space, or any number of them
//     letter = one of A to Z, or of a to z
//     number = one digit or more, with no sign
//
// Letter A is row 0, and number 1 is column 0. The answer is stored only with
// PARSE_OK: after a failure the caller's variable is as it was. They leave the
// board as it is.
#ifndef BATTLESHIP_SHOTS_H
#define BATTLESHIP_SHOTS_H

#include <stdbool.h>

#include "battleship_board.h"

// A place on a board. Both count from 0.
struct square {
    int row;
    int column;
};

enum parse_result {
    PARSE_OK,
    PARSE_BAD_FORM, // the text, as a whole, does not follow the grammar
    PARSE_OFF_BOARD // it does, but this board has no such row or column
};

enum shot_result {
    SHOT_MISS,
    SHOT_HIT,
    SHOT_REPEAT // the cell had been shot already, with or without a ship
};

enum parse_result parse_row(const char text[], const struct board *board,
                            int *row);

// The number 0 is off the board, and so is one too large for an int.
enum parse_result parse_column(const char text[], const struct board *board,
                               int *column);

// Bad form comes first: "z" and "z3x" are PARSE_BAD_FORM even with no row Z.
enum parse_result parse_square(const char text[], const struct board *board,
                               struct square *square);

// Fires at `target`, which is on the board, and returns what happened. That
// cell is `shot` afterwards and keeps its `ship`. No other cell changes.
enum shot_result board_fire(struct board *board, struct square target);

// Returns how many cells hold `letter`, a capital, and have not been shot.
// Leaves the board as it is.
int cells_afloat(const struct board *board, char letter);

// Returns whether every cell that holds a ship, of any letter, has been shot.
// That is true of a board with no ships. Leaves the board as it is.
bool all_sunk(const struct board *board);

#endif
