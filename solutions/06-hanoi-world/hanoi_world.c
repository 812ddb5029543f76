// Lesson 06: the world of Hanoi. hanoi_world.h says what each function must do.
#include "hanoi_world.h"

void world_start(int world[][TOWERS], int discs) {
    // BEGIN GAP world_start
    //| // TODO: empty every cell, then stack the discs on START_TOWER.
    for (int row = 0; row <= discs; row++) {
        for (int tower = 0; tower < TOWERS; tower++) {
            world[row][tower] = NO_DISC;
        }
    }
    for (int size = 1; size <= discs; size++) {
        world[size][START_TOWER] = size;
    }
    // END GAP
}

int free_slot(int world[][TOWERS], int discs, int tower) {
    // BEGIN GAP free_slot
    //| // TODO: return the lowest empty row of this tower.
    //| return -1;
    // Row 0 is always empty, so the climb always ends.
    int row = discs;
    while (world[row][tower] != NO_DISC) {
        row--;
    }
    return row;
    // END GAP
}

int top_disc(int world[][TOWERS], int discs, int tower) {
    // BEGIN GAP top_disc
    //| // TODO: return the size of this tower's top disc, or NO_DISC.
    //| return -1;
    int slot = free_slot(world, discs, tower);
    if (slot == discs) {
        return NO_DISC;
    }
    return world[slot + 1][tower];
    // END GAP
}

int remove_disc(int world[][TOWERS], int discs, int tower) {
    // BEGIN GAP remove_disc
    //| // TODO: take the top disc off this tower, and return its size.
    //| return -1;
    int disc = top_disc(world, discs, tower);
    if (disc != NO_DISC) {
        int row = free_slot(world, discs, tower) + 1;
        world[row][tower] = NO_DISC;
    }
    return disc;
    // END GAP
}

bool is_solved(int world[][TOWERS], int discs) {
    // BEGIN GAP is_solved
    //| // TODO: return whether all the discs are on GOAL_TOWER.
    //| return false;
    // Only a tower with every disc on it reaches up to row 1.
    return free_slot(world, discs, GOAL_TOWER) == 0;
    // END GAP
}
