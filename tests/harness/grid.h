// Draws a board for a failure message, with a legend beside it:
//
//       0 1 2 3
//     0 . . . .      N  the knight, at (1, 1)
//     1 . N . .
#ifndef HARNESS_GRID_H
#define HARNESS_GRID_H

#include "words.h"

enum {
    GRID_SIDE = 26,
    GRID_LEGEND_LINES = 6,
    GRID_LEGEND_WIDTH = 52
};

struct grid {
    int columns;
    int rows;
    int first_column; // its label; 0 unless changed
    char first_row; // its label, such as 'A'; rows are numbered from 0 unless set
    char cells[GRID_SIDE][GRID_SIDE];
    char legend[GRID_LEGEND_LINES][GRID_LEGEND_WIDTH];
    int legend_lines;
};

// A grid full of dots, at most GRID_SIDE each way.
struct grid grid_make(int columns, int rows);

// A place off the grid is ignored, so a learner's answer can be marked as it is.
void grid_mark(struct grid *grid, int x, int y, char mark);

void grid_legend(struct grid *grid, const char *format, ...) PRINTF_LIKE(2);

// Adds the drawing to the case's setting, as `show` does.
void grid_show(const struct grid *grid);

#endif
