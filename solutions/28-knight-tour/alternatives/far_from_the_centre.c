// Lesson 28 another way: jumps are found by arithmetic, a finished tour by
// looking at the board, and ties go to the square farthest from the centre.
#include "knight_tour.h"

#include <stdbool.h>
#include <stdlib.h>

static bool is_free(const struct tour *tour, int x, int y) {
    if (x < 0 || x >= tour->columns || y < 0 || y >= tour->rows) {
        return false;
    }
    return tour->step[y][x] == TOUR_FREE;
}

int list_exits(const struct tour *tour, int x, int y,
               struct tour_square exits[]) {
    int count = 0;
    for (int dy = -2; dy <= 2; dy++) {
        for (int dx = -2; dx <= 2; dx++) {
            if (dx * dx + dy * dy == 5 && is_free(tour, x + dx, y + dy)) {
                struct tour_square square = {x + dx, y + dy};
                exits[count++] = square;
            }
        }
    }
    return count;
}

static bool is_full(const struct tour *tour) {
    for (int y = 0; y < tour->rows; y++) {
        for (int x = 0; x < tour->columns; x++) {
            if (is_free(tour, x, y)) {
                return false;
            }
        }
    }
    return true;
}

int count_tours(struct tour *tour, int x, int y) {
    tour->step[y][x] = 1;
    int tours = is_full(tour) ? 1 : 0;
    struct tour_square exits[MAX_EXITS];
    int count = list_exits(tour, x, y, exits);
    for (int i = 0; i < count; i++) {
        tours += count_tours(tour, exits[i].x, exits[i].y);
    }
    tour->step[y][x] = TOUR_FREE;
    return tours;
}

// Grows with the distance from the centre of a full-sized board.
static int remoteness(struct tour_square square) {
    int dx = 2 * square.x - (TOUR_MAX_SIDE - 1);
    int dy = 2 * square.y - (TOUR_MAX_SIDE - 1);
    return dx * dx + dy * dy;
}

int compare_candidates(const void *left, const void *right) {
    const struct candidate *a = left;
    const struct candidate *b = right;
    if (a->exit_count != b->exit_count) {
        return a->exit_count < b->exit_count ? -1 : 1;
    }
    return remoteness(b->square) - remoteness(a->square);
}

void sort_candidates(struct candidate candidates[], size_t count) {
    qsort(candidates, count, sizeof candidates[0], compare_candidates);
}

static int walk_on(struct tour *tour, struct tour_square at, int step) {
    tour->step[at.y][at.x] = step;
    struct tour_square exits[MAX_EXITS];
    struct tour_square beyond[MAX_EXITS];
    struct candidate choices[MAX_EXITS];
    int count = list_exits(tour, at.x, at.y, exits);
    if (count == 0) {
        return step;
    }
    for (int i = 0; i < count; i++) {
        struct tour_square to = exits[i];
        choices[i].square = to;
        choices[i].exit_count = list_exits(tour, to.x, to.y, beyond);
    }
    sort_candidates(choices, (size_t)count);
    return walk_on(tour, choices[0].square, step + 1);
}

int warnsdorff_walk(struct tour *tour, int x, int y) {
    struct tour_square start = {x, y};
    return walk_on(tour, start, 1);
}
