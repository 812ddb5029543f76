// Lesson 06 another way: every function searches from the top row down.
#include "hanoi_world.h"

void world_start(int world[][TOWERS], int discs) {
    for (int tower = 0; tower < TOWERS; tower++) {
        for (int row = 0; row <= discs; row++) {
            world[row][tower] = tower == START_TOWER ? row : NO_DISC;
        }
    }
}

int free_slot(int world[][TOWERS], int discs, int tower) {
    for (int row = 1; row <= discs; row++) {
        if (world[row][tower] != NO_DISC) {
            return row - 1;
        }
    }
    return discs;
}

int top_disc(int world[][TOWERS], int discs, int tower) {
    for (int row = 1; row <= discs; row++) {
        if (world[row][tower] != NO_DISC) {
            return world[row][tower];
        }
    }
    return NO_DISC;
}

int remove_disc(int world[][TOWERS], int discs, int tower) {
    for (int row = 1; row <= discs; row++) {
        int disc = world[row][tower];
        if (disc != NO_DISC) {
            world[row][tower] = NO_DISC;
            return disc;
        }
    }
    return NO_DISC;
}

bool is_solved(int world[][TOWERS], int discs) {
    for (int row = 1; row <= discs; row++) {
        if (world[row][GOAL_TOWER] != row) {
            return false;
        }
    }
    return true;
}
