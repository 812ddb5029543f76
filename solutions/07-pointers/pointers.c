// Lesson 07: pointers. pointers.h says what each function must do.
#include "pointers.h"

void add_one_move(int *moves) {
    // BEGIN GAP add_one_move
    //| // TODO: add 1 to the int that `moves` points to.
    *moves += 1;
    // END GAP
}

void swap_discs(int *first, int *second) {
    // BEGIN GAP swap_discs
    //| // TODO: exchange the two ints that these point to.
    int spare = *first;
    *first = *second;
    *second = spare;
    // END GAP
}

bool take_disc(int world[][TOWERS], int discs, int tower, int *size) {
    // BEGIN GAP take_disc
    //| // TODO: remove the top disc, if there is one, and report its size.
    //| return false;
    int disc = remove_disc(world, discs, tower);
    if (disc == NO_DISC) {
        return false;
    }
    if (size != NULL) {
        *size = disc;
    }
    return true;
    // END GAP
}

int tower_weight(const int *begin, const int *end) {
    // BEGIN GAP tower_weight
    //| // TODO: walk from `begin` to `end`, adding up the sizes.
    //| return -1;
    int weight = 0;
    for (const int *slot = begin; slot != end; slot++) {
        weight += *slot;
    }
    return weight;
    // END GAP
}

const int *highest_disc(const int *begin, const int *end) {
    // BEGIN GAP highest_disc
    //| // TODO: return the address of the first slot with a disc in it.
    //| return NULL;
    for (const int *slot = begin; slot != end; slot++) {
        if (*slot != NO_DISC) {
            return slot;
        }
    }
    return NULL;
    // END GAP
}
