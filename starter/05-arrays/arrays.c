// Lesson 05: arrays. What each function must do is written in
// lessons/05-arrays/arrays.h.
#include "arrays.h"

size_t count_discs(const int tower[], size_t length) {
    // TODO: count the slots that do not hold 0.
    return 0;
}

void build_tower(int tower[], size_t length) {
    // TODO: store 0, 1, 2 and so on, from the top slot down.
}

size_t find_disc(const int tower[], size_t length, int size) {
    // TODO: return the first index that holds `size`, or else `length`.
    return 0;
}

bool same_towers(const int first[], const int second[], size_t length) {
    // TODO: look for a slot in which the two towers differ.
    return false;
}

bool is_in_order(const int tower[], size_t length) {
    // TODO: look for a number that is larger than the one below it.
    return false;
}

void sort_tower(int tower[], size_t length) {
    // TODO: swap neighbours that are the wrong way round, until none are.
}
