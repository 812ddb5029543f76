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
    // TODO: return a random number from 0 to limit - 1.
    return -1;
}

struct fleet fleet_classic(int ships) {
    // TODO: fill in the three kinds of ship.
    struct fleet fleet = {.kind_count = 0};
    return fleet;
}

// TODO: a static helper that finds one cell of a berth can go here.

bool ship_fits(const struct board *board, struct berth berth, int length) {
    // TODO: return whether each cell is on the board and has no ship.
    return false;
}

// TODO: a static helper that lists the open berths can go here.

bool ship_place(struct board *board, const struct ship_kind *kind) {
    // TODO: choose one of the berths where it fits, and put the ship there.
    return false;
}

// TODO: static helpers that make one attempt, and clear up, can go here.

bool fleet_place(struct board *board, const struct fleet *fleet) {
    // TODO: place every ship. At a dead end, start again, but not for ever.
    return false;
}
