// Hides a fleet and answers shots at it.
#include "practice.h"

#include <stdlib.h>

// In ship_at, ships are numbered from 1 in the order of a new chart.
#define OPEN_SEA 0

static int random_up_to(int last) {
    return rand() % (last + 1);
}

// Drops a ship anywhere on the board. False if it lands on another.
static bool drop_ship(struct practice *practice, int ship, int length) {
    const int down = random_up_to(1);
    const int across = 1 - down;
    const int row = random_up_to(CHART_SIDE - 1 - down * (length - 1));
    const int column = random_up_to(CHART_SIDE - 1 - across * (length - 1));
    for (int i = 0; i < length; i++) {
        int *cell = &practice->ship_at[row + i * down][column + i * across];
        if (*cell != OPEN_SEA) {
            return false;
        }
        *cell = ship;
    }
    practice->cells_left[ship - 1] = length;
    return true;
}

static bool drop_fleet(struct practice *practice) {
    for (int ship = 1; ship <= CHART_SHIPS; ship++) {
        if (!drop_ship(practice, ship, practice->chart.afloat[ship - 1])) {
            return false;
        }
    }
    return true;
}

// After a collision the whole fleet starts again. To try again with only the
// last ship would make some fleets likelier than others.
struct practice practice_new(void) {
    struct practice practice;
    do {
        practice = (struct practice){.chart = chart_new()};
    } while (!drop_fleet(&practice));
    return practice;
}

void practice_fire(struct practice *practice, struct square cell) {
    practice->shots++;
    if (!chart_has(&practice->chart, cell.row, cell.column, CHART_UNKNOWN)) {
        return;
    }
    const int ship = practice->ship_at[cell.row][cell.column];
    chart_note_shot(&practice->chart, cell, ship != OPEN_SEA);
    if (ship == OPEN_SEA) {
        return;
    }
    practice->cells_left[ship - 1]--;
    if (practice->cells_left[ship - 1] == 0) {
        const int length = chart_new().afloat[ship - 1];
        chart_note_sinking(&practice->chart, cell, length);
    }
}

bool practice_is_won(const struct practice *practice) {
    return practice->chart.afloat_count == 0;
}
