// Lesson 16 another way: ship_place starts at a random berth and walks on.
#include "battleship_fleet.h"

#include <stdlib.h>

#define ATTEMPTS 100

struct fleet fleet_standard(void) {
    struct ship_kind kinds[] = {
        {"carrier", 'C', 5, HEADING_EITHER, 1},
        {"battleship", 'B', 4, HEADING_EITHER, 1},
        {"cruiser", 'R', 3, HEADING_EITHER, 1},
        {"submarine", 'S', 3, HEADING_EITHER, 1},
        {"destroyer", 'D', 2, HEADING_EITHER, 1},
    };
    struct fleet fleet = {.kind_count = 5};
    for (int i = 0; i < fleet.kind_count; i++) {
        fleet.kinds[i] = kinds[i];
    }
    return fleet;
}

int fleet_cells(const struct fleet *fleet) {
    int cells = 0;
    for (int i = 0; i < fleet->kind_count; i++) {
        cells += fleet->kinds[i].count * fleet->kinds[i].length;
    }
    return cells;
}

int random_below(int limit) {
    double fraction = rand() / (RAND_MAX + 1.0);
    return (int)(fraction * limit);
}

struct fleet fleet_classic(int ships) {
    int quarter = ships / 4;
    struct ship_kind kinds[] = {
        {"horizontal destroyer", 'D', 2, HEADING_ACROSS, quarter},
        {"vertical destroyer", 'A', 2, HEADING_DOWN, quarter},
        {"submarine", 'S', 1, HEADING_ACROSS, ships - 2 * quarter},
    };
    struct fleet fleet = {.kind_count = 3};
    for (int i = 0; i < fleet.kind_count; i++) {
        fleet.kinds[i] = kinds[i];
    }
    return fleet;
}

// The cell `step` cells along a berth, or NULL if that is off the board.
static struct cell *along(const struct board *board, struct berth berth,
                          int step) {
    if (berth.heading == HEADING_ACROSS) {
        return board_cell(board, berth.row, berth.column + step);
    }
    return board_cell(board, berth.row + step, berth.column);
}

bool ship_fits(const struct board *board, struct berth berth, int length) {
    for (int step = 0; step < length; step++) {
        const struct cell *cell = along(board, berth, step);
        if (cell == NULL || cell->ship != NO_SHIP) {
            return false;
        }
    }
    return true;
}

// Each cell has two numbers: an even one for across, and an odd one for down.
static struct berth numbered_berth(const struct board *board, int number) {
    struct berth berth;
    berth.row = number / 2 / board->columns;
    berth.column = number / 2 % board->columns;
    berth.heading = number % 2 == 0 ? HEADING_ACROSS : HEADING_DOWN;
    return berth;
}

bool ship_place(struct board *board, const struct ship_kind *kind) {
    int total = 2 * board->rows * board->columns;
    int start = random_below(total);
    for (int i = 0; i < total; i++) {
        struct berth berth = numbered_berth(board, (start + i) % total);
        bool is_allowed =
            kind->heading == HEADING_EITHER || kind->heading == berth.heading;
        if (is_allowed && ship_fits(board, berth, kind->length)) {
            for (int step = 0; step < kind->length; step++) {
                along(board, berth, step)->ship = kind->letter;
            }
            return true;
        }
    }
    return false;
}

// One attempt. After a dead end, the ships placed so far are still there.
static bool try_fleet(struct board *board, const struct fleet *fleet) {
    for (int i = 0; i < fleet->kind_count; i++) {
        for (int ship = 0; ship < fleet->kinds[i].count; ship++) {
            if (!ship_place(board, &fleet->kinds[i])) {
                return false;
            }
        }
    }
    return true;
}

static void remove_ships(struct board *board) {
    for (int i = 0; i < board->rows * board->columns; i++) {
        board->cells[i].ship = NO_SHIP;
    }
}

bool fleet_place(struct board *board, const struct fleet *fleet) {
    if (fleet_cells(fleet) > board->rows * board->columns) {
        return false;
    }
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (try_fleet(board, fleet)) {
            return true;
        }
        remove_ships(board);
    }
    return false;
}
