// The world of Battleship: a board of any size, kept on the heap.
//
// The cells lie in one block, row after row. Rows and columns count from 0.
//
//                   column 0   column 1   column 2
//         row 0     cells[0]   cells[1]   cells[2]
//         row 1     cells[3]   cells[4]   cells[5]
//
// A board has 1 to MAX_SIDE rows and 1 to MAX_SIDE columns. Only board_destroy
// is ever given NULL. No function here changes a board that it is given,
// except that board_destroy ends it.
#ifndef BATTLESHIP_BOARD_H
#define BATTLESHIP_BOARD_H

#include <stdbool.h>

#define MAX_SIDE 26

#define NO_SHIP '\0'

#define MARK_SEA ' '
#define MARK_MISS '-'
#define MARK_HIT '*'

// A ship of any length is that many cells in a line, each with its letter.
struct cell {
    char ship; // NO_SHIP, or a capital letter
    bool shot; // whether a shot has landed here
};

struct board {
    int rows;
    int columns;
    struct cell *cells; // rows * columns of them; the board owns this block
};

// Returns a new board on which no cell has a ship or has been shot. The caller
// owns it, and must pass it to board_destroy. Returns NULL, leaving nothing
// allocated, if `rows` or `columns` (any int) is not from 1 to MAX_SIDE, or
// if an allocation fails.
struct board *board_create(int rows, int columns);

// Frees a board that came from board_create or board_copy, and its cells.
// Does nothing if `board` is NULL.
void board_destroy(struct board *board);

// Returns the address of the board's own cell at `row` and `column` (any
// ints), or NULL if that is off the board. The caller only borrows the cell:
// it may read and change it, but must not free it.
struct cell *board_cell(const struct board *board, int row, int column);

// Returns a new board of the same size, whose cells are equal to this one's
// but are its own. The caller owns it, and must pass it to board_destroy.
// Returns NULL, leaving nothing allocated, if an allocation fails.
struct board *board_copy(const struct board *board);

// Returns the character that stands for `cell` in the picture:
//
//                      not shot                             shot
//         no ship      MARK_SEA                             MARK_MISS
//         a ship       its letter if `reveal`, or MARK_SEA  MARK_HIT
char cell_mark(struct cell cell, bool reveal);

// Prints the board, with each cell's mark in a box. This one, of 2 rows and 3
// columns, is revealed. The row letters are at the very start of their lines:
//
//   +---+---+---+
// A | D | * |   |
//   +---+---+---+
// B |   | - | S |
//   +---+---+---+
//     1   2   3
//
// Rows are lettered from A. Columns are numbered from 1, with the last digit
// of each number under the marks. Every line ends with a newline. Spaces at
// the end of a line do not matter, and nor does anything sent to stderr.
void board_draw(const struct board *board, bool reveal);

#endif
