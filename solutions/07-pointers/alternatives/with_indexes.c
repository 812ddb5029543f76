// Lesson 07 another way: the two pointers become an array and a length, and
// take_disc looks before it changes anything.
#include "pointers.h"

void add_one_move(int *moves) {
    (*moves)++;
}

void swap_discs(int *first, int *second) {
    int old_first = *first;
    int old_second = *second;
    *first = old_second;
    *second = old_first;
}

bool take_disc(int world[][TOWERS], int discs, int tower, int *size) {
    int slot = free_slot(world, discs, tower);
    if (slot == discs) {
        return false;
    }
    int *cell = &world[slot + 1][tower];
    if (size != NULL) {
        *size = *cell;
    }
    *cell = NO_DISC;
    return true;
}

int tower_weight(const int *begin, const int *end) {
    size_t length = (size_t)(end - begin);
    int weight = 0;
    for (size_t i = 0; i < length; i++) {
        weight += begin[i];
    }
    return weight;
}

const int *highest_disc(const int *begin, const int *end) {
    size_t length = (size_t)(end - begin);
    for (size_t i = 0; i < length; i++) {
        if (begin[i] != NO_DISC) {
            return &begin[i];
        }
    }
    return NULL;
}
