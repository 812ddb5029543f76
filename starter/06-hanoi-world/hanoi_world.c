// Lesson 06: the world of Hanoi. hanoi_world.h says what each function must do.
#include "hanoi_world.h"

void world_start(int world[][TOWERS], int discs) {
    // TODO: empty every cell, then stack the discs on START_TOWER.
}

int free_slot(int world[][TOWERS], int discs, int tower) {
    // TODO: return the lowest empty row of this tower.
    return -1;
}

int top_disc(int world[][TOWERS], int discs, int tower) {
    // TODO: return the size of this tower's top disc, or NO_DISC.
    return -1;
}

int remove_disc(int world[][TOWERS], int discs, int tower) {
    // TODO: take the top disc off this tower, and return its size.
    return -1;
}

bool is_solved(int world[][TOWERS], int discs) {
    // TODO: return whether all the discs are on GOAL_TOWER.
    return false;
}
