// Lesson 16: random fleets. battleship_fleet.h says what each function must do.
#include "battleship_fleet.h"

#include <stdlib.h>

// Every cell of the largest board, with both headings.
#define MAX_BERTHS (2 * MAX_SIDE * MAX_SIDE)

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
    // BEGIN GAP random_below
    //| // TODO: return a random number from 0 to limit - 1.
    //| return -1;
    return rand() % limit;
    // END GAP
}

struct fleet fleet_classic(int ships) {
    // BEGIN GAP fleet_classic
    //| // TODO: fill in the three kinds of ship.
    //| struct fleet fleet = {.kind_count = 0};
    //| return fleet;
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
    // END GAP
}

// BEGIN GAP ship_fits
//| // TODO: a static helper that finds one cell of a berth can go here.
// The cell `step` cells along a berth, or NULL if that is off the board.
static struct cell *along(const struct board *board, struct berth berth,
                          int step) {
    if (berth.heading == HEADING_ACROSS) {
        return board_cell(board, berth.row, berth.column + step);
    }
    return board_cell(board, berth.row + step, berth.column);
}
// END GAP

bool ship_fits(const struct board *board, struct berth berth, int length) {
    // BEGIN GAP ship_fits
    //| // TODO: return whether each cell is on the board and has no ship.
    //| return false;
    for (int step = 0; step < length; step++) {
        const struct cell *cell = along(board, berth, step);
        if (cell == NULL || cell->ship != NO_SHIP) {
            return false;
        }
    }
    return true;
    // END GAP
}

// BEGIN GAP ship_place
//| // TODO: a static helper that lists the open berths can go here.
// Fills `berths` with every berth open to this kind, and returns how many.
static int list_berths(const struct board *board, const struct ship_kind *kind,
                       struct berth berths[]) {
    bool may_lie_across = kind->heading != HEADING_DOWN;
    bool may_lie_down = kind->heading != HEADING_ACROSS;
    int count = 0;
    for (int i = 0; i < board->rows * board->columns; i++) {
        int row = i / board->columns;
        int column = i % board->columns;
        struct berth across = {row, column, HEADING_ACROSS};
        struct berth down = {row, column, HEADING_DOWN};
        if (may_lie_across && ship_fits(board, across, kind->length)) {
            berths[count] = across;
            count++;
        }
        if (may_lie_down && ship_fits(board, down, kind->length)) {
            berths[count] = down;
            count++;
        }
    }
    return count;
}
// END GAP

bool ship_place(struct board *board, const struct ship_kind *kind) {
    // BEGIN GAP ship_place
    //| // TODO: choose one of the berths where it fits, and put the ship there.
    //| return false;
    struct berth berths[MAX_BERTHS];
    int count = list_berths(board, kind, berths);
    if (count == 0) {
        return false;
    }
    struct berth chosen = berths[random_below(count)];
    for (int step = 0; step < kind->length; step++) {
        along(board, chosen, step)->ship = kind->letter;
    }
    return true;
    // END GAP
}

// BEGIN GAP fleet_place
//| // TODO: static helpers that make one attempt, and clear up, can go here.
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
// END GAP

bool fleet_place(struct board *board, const struct fleet *fleet) {
    // BEGIN GAP fleet_place
    //| // TODO: place every ship. At a dead end, start again, but not for ever.
    //| return false;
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
    // END GAP
}
