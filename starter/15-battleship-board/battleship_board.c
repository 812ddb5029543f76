// Lesson 15: a board on the heap. battleship_board.h says what each function
// must do.
#include "battleship_board.h"

#include <stdio.h>
#include <stdlib.h>

struct board *board_create(int rows, int columns) {
    // TODO: check the size, then allocate the board and its cells.
    return NULL;
}

void board_destroy(struct board *board) {
    // TODO: free all that board_create allocated.
}

struct cell *board_cell(const struct board *board, int row, int column) {
    // TODO: return the address of this cell, or NULL if there is none.
    return NULL;
}

struct board *board_copy(const struct board *board) {
    // TODO: return a new board with cells of its own, equal to these.
    return NULL;
}

char cell_mark(struct cell cell, bool reveal) {
    // TODO: return the character that shows this cell.
    return '?';
}

// TODO: a static helper that prints one +---+---+ line can go here.

void board_draw(const struct board *board, bool reveal) {
    // TODO: print the boxed rows, and then the column numbers.
}
