// Lesson 28: the knight's tour. knight_tour.h says what each function must do.
#include "knight_tour.h"

#include <stdbool.h>
#include <stdlib.h>

int list_exits(const struct tour *tour, int x, int y,
               struct tour_square exits[]) {
    // BEGIN GAP list_exits
    //| // TODO: store the free squares one jump from (x, y); return how many.
    //| return -1;
    static const int DX[MAX_EXITS] = {-1, 1, 2, 2, 1, -1, -2, -2};
    static const int DY[MAX_EXITS] = {-2, -2, -1, 1, 2, 2, -1, 1};
    int count = 0;
    for (int jump = 0; jump < MAX_EXITS; jump++) {
        int to_x = x + DX[jump];
        int to_y = y + DY[jump];
        bool x_fits = to_x >= 0 && to_x < tour->columns;
        bool y_fits = to_y >= 0 && to_y < tour->rows;
        if (x_fits && y_fits && tour->step[to_y][to_x] == TOUR_FREE) {
            exits[count].x = to_x;
            exits[count].y = to_y;
            count++;
        }
    }
    return count;
    // END GAP
}

// BEGIN GAP count_tours
//| // TODO: a recursive helper for count_tours can go here.
// Counts the walks from (x, y) through all `left` free squares, that included.
static int count_walks(struct tour *tour, int x, int y, int left) {
    if (left == 1) {
        return 1;
    }
    struct tour_square exits[MAX_EXITS];
    int exit_count = list_exits(tour, x, y, exits);
    int walks = 0;
    tour->step[y][x] = left; // any mark but TOUR_FREE would do
    for (int i = 0; i < exit_count; i++) {
        walks += count_walks(tour, exits[i].x, exits[i].y, left - 1);
    }
    tour->step[y][x] = TOUR_FREE;
    return walks;
}
// END GAP

int count_tours(struct tour *tour, int x, int y) {
    // BEGIN GAP count_tours
    //| // TODO: count the walks from (x, y) that visit every free square.
    //| return -1;
    int free_squares = 0;
    for (int row = 0; row < tour->rows; row++) {
        for (int column = 0; column < tour->columns; column++) {
            if (tour->step[row][column] == TOUR_FREE) {
                free_squares++;
            }
        }
    }
    return count_walks(tour, x, y, free_squares);
    // END GAP
}

int compare_candidates(const void *left, const void *right) {
    // BEGIN GAP sort_candidates
    //| // TODO: say which of the two candidates has fewer exits.
    //| return 0;
    const struct candidate *a = left;
    const struct candidate *b = right;
    // Both are from 0 to MAX_EXITS, so the difference cannot overflow.
    return a->exit_count - b->exit_count;
    // END GAP
}

void sort_candidates(struct candidate candidates[], size_t count) {
    // BEGIN GAP sort_candidates
    //| // TODO: have qsort put the candidates in order.
    qsort(candidates, count, sizeof(struct candidate), compare_candidates);
    // END GAP
}

// BEGIN GAP warnsdorff_walk
//| // TODO: a helper that picks the next square can go here.
// Moves *knight to its best exit. Returns false if it has none.
static bool take_best_exit(const struct tour *tour,
                           struct tour_square *knight) {
    struct tour_square exits[MAX_EXITS];
    int count = list_exits(tour, knight->x, knight->y, exits);
    if (count == 0) {
        return false;
    }
    struct candidate choices[MAX_EXITS];
    for (int i = 0; i < count; i++) {
        struct tour_square beyond[MAX_EXITS];
        struct tour_square to = exits[i];
        choices[i].square = to;
        choices[i].exit_count = list_exits(tour, to.x, to.y, beyond);
    }
    sort_candidates(choices, (size_t)count);
    *knight = choices[0].square;
    return true;
}
// END GAP

int warnsdorff_walk(struct tour *tour, int x, int y) {
    // BEGIN GAP warnsdorff_walk
    //| // TODO: number the squares of the walk; return how many there are.
    //| return -1;
    struct tour_square knight = {x, y};
    int visited = 0;
    do {
        visited++;
        tour->step[knight.y][knight.x] = visited;
    } while (take_best_exit(tour, &knight));
    return visited;
    // END GAP
}
