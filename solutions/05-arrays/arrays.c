// Lesson 05: arrays. What each function must do is written in
// lessons/05-arrays/arrays.h.
#include "arrays.h"

size_t count_discs(const int tower[], size_t length) {
    // BEGIN GAP count_discs
    //| // TODO: count the slots that do not hold 0.
    //| return 0;
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (tower[i] != 0) {
            count++;
        }
    }
    return count;
    // END GAP
}

void build_tower(int tower[], size_t length) {
    // BEGIN GAP build_tower
    //| // TODO: store 0, 1, 2 and so on, from the top slot down.
    for (size_t i = 0; i < length; i++) {
        tower[i] = (int)i;
    }
    // END GAP
}

size_t find_disc(const int tower[], size_t length, int size) {
    // BEGIN GAP find_disc
    //| // TODO: return the first index that holds `size`, or else `length`.
    //| return 0;
    for (size_t i = 0; i < length; i++) {
        if (tower[i] == size) {
            return i;
        }
    }
    return length;
    // END GAP
}

bool same_towers(const int first[], const int second[], size_t length) {
    // BEGIN GAP same_towers
    //| // TODO: look for a slot in which the two towers differ.
    //| return false;
    for (size_t i = 0; i < length; i++) {
        if (first[i] != second[i]) {
            return false;
        }
    }
    return true;
    // END GAP
}

bool is_in_order(const int tower[], size_t length) {
    // BEGIN GAP is_in_order
    //| // TODO: look for a number that is larger than the one below it.
    //| return false;
    for (size_t i = 1; i < length; i++) {
        if (tower[i - 1] > tower[i]) {
            return false;
        }
    }
    return true;
    // END GAP
}

void sort_tower(int tower[], size_t length) {
    // BEGIN GAP sort_tower
    //| // TODO: swap neighbours that are the wrong way round, until none are.
    while (!is_in_order(tower, length)) {
        for (size_t i = 1; i < length; i++) {
            if (tower[i - 1] > tower[i]) {
                int upper = tower[i - 1];
                tower[i - 1] = tower[i];
                tower[i] = upper;
            }
        }
    }
    // END GAP
}
