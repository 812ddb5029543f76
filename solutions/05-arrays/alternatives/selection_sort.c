// Lesson 05 another way: each search is a `while` that stops where it finds
// something, and the sort picks the right number for each slot in turn.
#include "arrays.h"

size_t count_discs(const int tower[], size_t length) {
    size_t count = length;
    for (size_t i = 0; i < length; i++) {
        if (tower[i] == 0) {
            count--;
        }
    }
    return count;
}

void build_tower(int tower[], size_t length) {
    int size = 0;
    for (size_t i = 0; i < length; i++) {
        tower[i] = size;
        size++;
    }
}

size_t find_disc(const int tower[], size_t length, int size) {
    size_t i = 0;
    while (i < length && tower[i] != size) {
        i++;
    }
    return i;
}

bool same_towers(const int first[], const int second[], size_t length) {
    size_t i = 0;
    while (i < length && first[i] == second[i]) {
        i++;
    }
    return i == length;
}

bool is_in_order(const int tower[], size_t length) {
    size_t i = 0;
    while (i + 1 < length && tower[i] <= tower[i + 1]) {
        i++;
    }
    return i + 1 >= length;
}

void sort_tower(int tower[], size_t length) {
    for (size_t slot = 0; slot < length; slot++) {
        size_t smallest = slot;
        for (size_t i = slot + 1; i < length; i++) {
            if (tower[i] < tower[smallest]) {
                smallest = i;
            }
        }
        int displaced = tower[slot];
        tower[slot] = tower[smallest];
        tower[smallest] = displaced;
    }
}
