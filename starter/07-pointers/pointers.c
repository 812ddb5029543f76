// Lesson 07: pointers. pointers.h says what each function must do.
#include "pointers.h"

void add_one_move(int *moves) {
    // TODO: add 1 to the int that `moves` points to.
}

void swap_discs(int *first, int *second) {
    // TODO: exchange the two ints that these point to.
}

bool take_disc(int world[][TOWERS], int discs, int tower, int *size) {
    // TODO: remove the top disc, if there is one, and report its size.
    return false;
}

int tower_weight(const int *begin, const int *end) {
    // TODO: walk from `begin` to `end`, adding up the sizes.
    return -1;
}

const int *highest_disc(const int *begin, const int *end) {
    // TODO: return the address of the first slot with a disc in it.
    return NULL;
}
