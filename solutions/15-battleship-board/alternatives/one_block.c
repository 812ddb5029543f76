// Lesson 15 another way: the board and its cells share one allocation.
#include "battleship_board.h"

#include <stdio.h>
#include <stdlib.h>

// The board comes first, so its address is also the address of the block.
struct block {
    struct board board;
    struct cell cells[MAX_SIDE * MAX_SIDE];
};

static bool is_between(int low, int number, int high) {
    return low <= number && number <= high;
}

struct board *board_create(int rows, int columns) {
    if (!is_between(1, rows, MAX_SIDE) || !is_between(1, columns, MAX_SIDE)) {
        return NULL;
    }
    struct block *block = calloc(1, sizeof *block);
    if (block == NULL) {
        return NULL;
    }
    block->board.rows = rows;
    block->board.columns = columns;
    block->board.cells = block->cells;
    return &block->board;
}

void board_destroy(struct board *board) {
    free(board);
}

struct cell *board_cell(const struct board *board, int row, int column) {
    if (is_between(0, row, board->rows - 1) &&
        is_between(0, column, board->columns - 1)) {
        return &board->cells[row * board->columns + column];
    }
    return NULL;
}

struct board *board_copy(const struct board *board) {
    struct board *copy = board_create(board->rows, board->columns);
    for (int row = 0; copy != NULL && row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            *board_cell(copy, row, column) = *board_cell(board, row, column);
        }
    }
    return copy;
}

char cell_mark(struct cell cell, bool reveal) {
    if (cell.ship == NO_SHIP) {
        return cell.shot ? MARK_MISS : MARK_SEA;
    }
    if (cell.shot) {
        return MARK_HIT;
    }
    if (reveal) {
        return cell.ship;
    }
    return MARK_SEA;
}

void board_draw(const struct board *board, bool reveal) {
    for (int line = 0; line <= 2 * board->rows; line++) {
        int row = line / 2;
        bool is_border = line % 2 == 0;
        printf("%c ", is_border ? ' ' : 'A' + row);
        for (int column = 0; column < board->columns; column++) {
            if (is_border) {
                printf("+---");
            } else {
                printf("| %c ",
                       cell_mark(*board_cell(board, row, column), reveal));
            }
        }
        printf("%c\n", is_border ? '+' : '|');
    }
    printf("  ");
    for (int column = 0; column < board->columns; column++) {
        printf(" %2d ", column + 1);
    }
    printf("\n");
}
