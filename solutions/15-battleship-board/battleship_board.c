// Lesson 15: a board on the heap. battleship_board.h says what each function
// must do.
#include "battleship_board.h"

#include <stdio.h>
#include <stdlib.h>

struct board *board_create(int rows, int columns) {
    // BEGIN GAP board_create
    //| // TODO: check the size, then allocate the board and its cells.
    //| return NULL;
    if (rows < 1 || rows > MAX_SIDE || columns < 1 || columns > MAX_SIDE) {
        return NULL;
    }
    struct board *board = malloc(sizeof *board);
    if (board == NULL) {
        return NULL;
    }
    // A cell full of zeros has NO_SHIP and has not been shot.
    board->cells = calloc((size_t)rows * (size_t)columns, sizeof(struct cell));
    if (board->cells == NULL) {
        free(board);
        return NULL;
    }
    board->rows = rows;
    board->columns = columns;
    return board;
    // END GAP
}

void board_destroy(struct board *board) {
    // BEGIN GAP board_create
    //| // TODO: free all that board_create allocated.
    if (board != NULL) {
        free(board->cells);
        free(board);
    }
    // END GAP
}

struct cell *board_cell(const struct board *board, int row, int column) {
    // BEGIN GAP board_cell
    //| // TODO: return the address of this cell, or NULL if there is none.
    //| return NULL;
    if (row < 0 || row >= board->rows) {
        return NULL;
    }
    if (column < 0 || column >= board->columns) {
        return NULL;
    }
    return &board->cells[row * board->columns + column];
    // END GAP
}

struct board *board_copy(const struct board *board) {
    // BEGIN GAP board_copy
    //| // TODO: return a new board with cells of its own, equal to these.
    //| return NULL;
    struct board *copy = board_create(board->rows, board->columns);
    if (copy == NULL) {
        return NULL;
    }
    for (int i = 0; i < board->rows * board->columns; i++) {
        copy->cells[i] = board->cells[i];
    }
    return copy;
    // END GAP
}

char cell_mark(struct cell cell, bool reveal) {
    // BEGIN GAP cell_mark
    //| // TODO: return the character that shows this cell.
    //| return '?';
    if (cell.shot) {
        return cell.ship == NO_SHIP ? MARK_MISS : MARK_HIT;
    }
    if (reveal && cell.ship != NO_SHIP) {
        return cell.ship;
    }
    return MARK_SEA;
    // END GAP
}

// BEGIN GAP board_draw
//| // TODO: a static helper that prints one +---+---+ line can go here.
static void draw_border(int columns) {
    printf("  +");
    for (int column = 0; column < columns; column++) {
        printf("---+");
    }
    printf("\n");
}
// END GAP

void board_draw(const struct board *board, bool reveal) {
    // BEGIN GAP board_draw
    //| // TODO: print the boxed rows, and then the column numbers.
    draw_border(board->columns);
    for (int row = 0; row < board->rows; row++) {
        printf("%c |", 'A' + row);
        for (int column = 0; column < board->columns; column++) {
            const struct cell *cell = board_cell(board, row, column);
            printf(" %c |", cell_mark(*cell, reveal));
        }
        printf("\n");
        draw_border(board->columns);
    }
    printf(" ");
    for (int number = 1; number <= board->columns; number++) {
        printf("%4d", number);
    }
    printf("\n");
    // END GAP
}
