// Knight's tours: walks that visit every free square of a board exactly once.
//
// As before, x runs right and y down, and the row comes first: step[y][x].
// Only the first `columns` cells of the first `rows` rows are the board. The
// other cells may hold anything, and no function here changes them, or the
// board's size. Every (x, y) that a function is given is on the board.
#ifndef KNIGHT_TOUR_H
#define KNIGHT_TOUR_H

#include <stddef.h>

#define TOUR_MAX_SIDE 8
#define MAX_EXITS 8

// What a free square holds. With any other value, a square is taken, and the
// knight may not land on it.
#define TOUR_FREE 0

struct tour {
    int columns; // 1 to TOUR_MAX_SIDE
    int rows; // 1 to TOUR_MAX_SIDE
    int step[TOUR_MAX_SIDE][TOUR_MAX_SIDE];
};

struct tour_square {
    int x;
    int y;
};

// A square that the knight might go to next, and how many exits it has.
struct candidate {
    struct tour_square square;
    int exit_count; // 0 to MAX_EXITS
};

// The exits of a square are the free squares of the board that are one
// knight's jump away from it. Stores the exits of (x, y) at the start of
// `exits`, in any order, and returns how many there are. (x, y) itself may be
// free or taken. `exits` has room for MAX_EXITS.
int list_exits(const struct tour *tour, int x, int y,
               struct tour_square exits[]);

// Returns the number of different walks that start on the free square (x, y)
// and visit every free square exactly once. A walk may end anywhere. If (x, y)
// is the only free square, that is one walk. At most 25 squares are free.
// You may write on the board as you search, but must leave it as you found it.
int count_tours(struct tour *tour, int x, int y);

// For qsort. `left` and `right` each point to a struct candidate. Returns a
// negative number if `left` has fewer exits, a positive one if it has more,
// and, if they have the same number, 0 or a tie-break of your own.
int compare_candidates(const void *left, const void *right);

// Sorts `count` candidates (0 to MAX_EXITS), fewest exits first, by calling
// qsort. Those with the same number may come in any order.
void sort_candidates(struct candidate candidates[], size_t count);

// Walks from the free square (x, y) by Warnsdorff's rule: always jump to the
// exit that itself has the fewest exits, even if that is none. Break ties in
// any way that you like. Never go back: the walk ends when the knight's square
// has no exit, whether or not the tour is complete.
//
// Writes 1 on (x, y), 2 on the next square, and so on, and changes no other
// square. Returns the number of squares visited, the first included.
int warnsdorff_walk(struct tour *tour, int x, int y);

#endif
