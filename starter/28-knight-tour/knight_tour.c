// Lesson 28: the knight's tour. knight_tour.h says what each function must do.
#include "knight_tour.h"

#include <stdbool.h>
#include <stdlib.h>

int list_exits(const struct tour *tour, int x, int y,
               struct tour_square exits[]) {
    // TODO: store the free squares one jump from (x, y); return how many.
    return -1;
}

// TODO: a recursive helper for count_tours can go here.

int count_tours(struct tour *tour, int x, int y) {
    // TODO: count the walks from (x, y) that visit every free square.
    return -1;
}

int compare_candidates(const void *left, const void *right) {
    // TODO: say which of the two candidates has fewer exits.
    return 0;
}

void sort_candidates(struct candidate candidates[], size_t count) {
    // TODO: have qsort put the candidates in order.
}

// TODO: a helper that picks the next square can go here.

int warnsdorff_walk(struct tour *tour, int x, int y) {
    // TODO: number the squares of the walk; return how many there are.
    return -1;
}
