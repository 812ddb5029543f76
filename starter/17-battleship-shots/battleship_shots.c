// Lesson 17: parsing shots. battleship_shots.h says what each function must do.
#include "battleship_shots.h"

#include <ctype.h>
#include <stddef.h>

// TODO: static helpers that skip spaces and take a letter can go here.

enum parse_result parse_row(const char text[], const struct board *board,
                            int *row) {
    // TODO: check the form, then the range, and only then store the row.
    return PARSE_BAD_FORM;
}

// TODO: a static helper that takes a number can go here.

enum parse_result parse_column(const char text[], const struct board *board,
                               int *column) {
    // TODO: as parse_row, but for a number, which players count from 1.
    return PARSE_BAD_FORM;
}

enum parse_result parse_square(const char text[], const struct board *board,
                               struct square *square) {
    // TODO: read a letter and then a number. Store both, or neither.
    return PARSE_BAD_FORM;
}

enum shot_result board_fire(struct board *board, struct square target) {
    // TODO: mark the cell as shot, and return what the shot found there.
    return SHOT_MISS;
}

int cells_afloat(const struct board *board, char letter) {
    // TODO: count the cells with this letter that have not been shot.
    return -1;
}

bool all_sunk(const struct board *board) {
    // TODO: return whether no cell of any ship is still afloat.
    return false;
}
