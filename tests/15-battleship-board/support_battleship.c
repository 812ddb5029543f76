#include "support_battleship.h"

#include <ctype.h>
#include <string.h>

#include "harness.h"

enum {
    MOST_ROWS_SHOWN = 6,
    MOST_COLUMNS_SHOWN = 12
};

static struct cell cell_from(char symbol) {
    const bool has_ship = isalpha((unsigned char)symbol);
    return (struct cell){.ship = (char)(has_ship ? toupper((unsigned char)symbol) : NO_SHIP),
                         .shot = symbol == '-' || islower((unsigned char)symbol)};
}

static char symbol_of(struct cell cell) {
    if (cell.ship == NO_SHIP) {
        return cell.shot ? '-' : '.';
    }
    if (!isupper((unsigned char)cell.ship)) {
        return '?';
    }
    return (char)(cell.shot ? tolower((unsigned char)cell.ship) : cell.ship);
}

struct board *board_from(const char *sketch) {
    struct board *board = kept_memory(sizeof *board);
    board->columns = (int)strcspn(sketch, "/");
    board->rows = ((int)strlen(sketch) + 1) / (board->columns + 1);
    board->cells = kept_memory((size_t)board->rows * (size_t)board->columns * sizeof(struct cell));
    struct cell *next = board->cells;
    for (const char *symbol = sketch; *symbol != '\0'; symbol++) {
        if (*symbol == '.') {
            next++->ship = NO_SHIP; // most cells, and there are many boards to make
        } else if (*symbol != '/') {
            *next++ = cell_from(*symbol);
        }
    }
    return board;
}

static char *blank_sketch(int rows, int columns) {
    const size_t length = (size_t)rows * (size_t)(columns + 1) - 1;
    char *sketch = kept_memory(length + 1);
    memset(sketch, '.', length);
    for (size_t i = (size_t)columns; i < length; i += (size_t)columns + 1) {
        sketch[i] = '/';
    }
    return sketch;
}

const char *sketch_of(const struct board *board) {
    char *sketch = blank_sketch(board->rows, board->columns);
    for (int i = 0; i < board->rows * board->columns; i++) {
        sketch[i + i / board->columns] = symbol_of(board->cells[i]);
    }
    return sketch;
}

const char *sea_sketch(int rows, int columns) {
    return blank_sketch(rows, columns);
}

const char *random_sketch(int rows, int columns) {
    char *sketch = blank_sketch(rows, columns);
    for (int i = 0; i < rows * columns; i++) {
        const char ship = (char)(chance_one_in(3) ? chance_between('A', 'Z') : NO_SHIP);
        sketch[i + i / columns] = symbol_of((struct cell){ship, chance_one_in(3)});
    }
    return sketch;
}

void show_board(const struct board *board) {
    if (board->rows > MOST_ROWS_SHOWN || board->columns > MOST_COLUMNS_SHOWN) {
        show("a board of %d rows and %d columns", board->rows, board->columns);
        return;
    }
    struct grid grid = grid_make(board->columns, board->rows);
    bool any_shot = false;
    for (int i = 0; i < board->rows * board->columns; i++) {
        grid_mark(&grid, i % board->columns, i / board->columns, symbol_of(board->cells[i]));
        any_shot = any_shot || board->cells[i].shot;
    }
    if (any_shot) {
        grid_legend(&grid, "shot: - is sea, a small letter is a ship");
    }
    grid_show(&grid);
}

static const char *cell_in_words(struct cell cell) {
    const char *ship = cell.ship == NO_SHIP ? "NO_SHIP" : text("ship %d", cell.ship);
    return text("%s, %s", isupper((unsigned char)cell.ship) ? text("'%c'", cell.ship) : ship,
                cell.shot ? "shot" : "not shot");
}

void expect_board(const struct board *got, const char *sketch) {
    const struct board *expected = board_from(sketch);
    expect_int("the board's rows", got->rows, expected->rows);
    expect_int("the board's columns", got->columns, expected->columns);
    expect_that(got->cells != NULL, "The board's `cells` is NULL.");
    for (int i = 0; i < got->rows * got->columns; i++) {
        // Read as a byte, because a bool that was never set may be neither true nor false.
        const unsigned char shot = *(const unsigned char *)&got->cells[i].shot;
        const struct cell cell = {got->cells[i].ship, shot != 0};
        if (cell.ship != expected->cells[i].ship || shot != expected->cells[i].shot) {
            fail_because("Row %d, column %d should hold {%s}, and holds {%s}.", i / got->columns,
                         i % got->columns, cell_in_words(expected->cells[i]), cell_in_words(cell));
        }
    }
}
