#include "support_hanoi.h"

#include <string.h>

#include "harness.h"

static const char TOWER_HEADING[] = "tower   0  1  2";

int discs_in(const char *position) {
    return (int)strlen(position);
}

const char *random_position(int discs) {
    char *position = kept_memory((size_t)discs + 1);
    for (int i = 0; i < discs; i++) {
        position[i] = (char)('0' + chance_between(0, TOWERS - 1));
    }
    return position;
}

void set_position(int world[][TOWERS], const char *position) {
    const int discs = discs_in(position);
    int next_row[TOWERS] = {discs, discs, discs};
    memset(world, 0, (size_t)(discs + 1) * sizeof world[0]);
    for (int size = discs; size >= 1; size--) {
        const int tower = position[size - 1] - '0';
        world[next_row[tower]--][tower] = size;
    }
}

static const char *drawn_row(int world[][TOWERS], int row) {
    return text("row %-2d%3d%3d%3d", row, world[row][0], world[row][1], world[row][2]);
}

void show_world(int world[][TOWERS], int discs) {
    show("%s", TOWER_HEADING);
    for (int row = 0; row <= discs; row++) {
        show("%s", drawn_row(world, row));
    }
}

static void show_both(int got[][TOWERS], int expected[][TOWERS], int discs) {
    show_nothing();
    show("%-22s%s", "expected", "yours");
    show("%-22s%s", TOWER_HEADING, TOWER_HEADING);
    for (int row = 0; row <= discs; row++) {
        show("%-22s%s", drawn_row(expected, row), drawn_row(got, row));
    }
}

void expect_world(int got[][TOWERS], int expected[][TOWERS], int discs) {
    for (int row = 0; row <= discs; row++) {
        for (int tower = 0; tower < TOWERS; tower++) {
            if (got[row][tower] != expected[row][tower]) {
                show_both(got, expected, discs);
                fail_because("world[%d][%d] should be %d, and is %d.", row, tower,
                             expected[row][tower], got[row][tower]);
            }
        }
    }
}

void expect_position(int got[][TOWERS], const char *position) {
    int expected[MAX_ROWS][TOWERS];
    set_position(expected, position);
    expect_world(got, expected, discs_in(position));
}
