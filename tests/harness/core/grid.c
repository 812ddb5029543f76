#include "grid.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "cases.h"

enum {
    LINE_SIZE = 3 * (GRID_SIDE + 1) + 1,
    LARGEST_DIGIT = 9
};

struct grid grid_make(int columns, int rows) {
    struct grid grid = {
        .columns = columns < GRID_SIDE ? columns : GRID_SIDE,
        .rows = rows < GRID_SIDE ? rows : GRID_SIDE,
    };
    memset(grid.cells, '.', sizeof grid.cells);
    return grid;
}

void grid_mark(struct grid *grid, int x, int y, char mark) {
    if (x >= 0 && x < grid->columns && y >= 0 && y < grid->rows) {
        grid->cells[y][x] = mark;
    }
}

void grid_legend(struct grid *grid, const char *format, ...) {
    if (grid->legend_lines < GRID_LEGEND_LINES) {
        va_list values;
        va_start(values, format);
        vsnprintf(grid->legend[grid->legend_lines++], GRID_LEGEND_WIDTH, format, values);
        va_end(values);
    }
}

static int cell_width(const struct grid *grid) {
    return grid->first_column + grid->columns - 1 > LARGEST_DIGIT ? 3 : 2;
}

// Returns the new end of the line.
static char *draw_cell(const struct grid *grid, char *end, char mark) {
    for (int i = 1; i < cell_width(grid); i++) {
        *end++ = ' ';
    }
    *end++ = mark;
    *end = '\0';
    return end;
}

static void draw_heading(const struct grid *grid, char *line) {
    line += sprintf(line, "  ");
    for (int x = 0; x < grid->columns; x++) {
        line += sprintf(line, "%*d", cell_width(grid), grid->first_column + x);
    }
}

static void draw_row(const struct grid *grid, int y, char *line) {
    line += sprintf(line, grid->first_row == '\0' ? "%2d" : "%2c", grid->first_row + y);
    for (int x = 0; x < grid->columns; x++) {
        line = draw_cell(grid, line, grid->cells[y][x]);
    }
}

void grid_show(const struct grid *grid) {
    char line[LINE_SIZE];
    draw_heading(grid, line);
    show("%s", line);
    const int width = (int)strlen(line);
    for (int y = 0; y < grid->rows || y < grid->legend_lines; y++) {
        line[0] = '\0';
        if (y < grid->rows) {
            draw_row(grid, y, line);
        }
        show("%-*s      %s", width, line, y < grid->legend_lines ? grid->legend[y] : "");
    }
}
