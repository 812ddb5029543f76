// The world of the Towers of Hanoi: a table with a column for each tower.
//
// A game with `discs` discs (1 to MAX_DISCS) has discs + 1 rows, numbered 0 to
// `discs`. Row 0 is the top and is always empty; row `discs` is the bottom.
// A cell holds NO_DISC, or a disc's size: 1 for the smallest, up to `discs`.
//
//                 tower 0   tower 1   tower 2
//         row 0      0         0         0
//         row 1      0         0         0         world[3][0] is 3
//         row 2      0         0         1         world[2][2] is 1
//         row 3      3         0         2
//
// Apart from world_start, every function here is given a legal world: each
// disc is in it once, and rests on the bottom or on a larger disc. `tower` is
// always 0, 1 or 2. The array may end at row `discs`, so never go beyond it.
#ifndef HANOI_WORLD_H
#define HANOI_WORLD_H

#include <stdbool.h>

#define TOWERS 3
#define START_TOWER 0
#define GOAL_TOWER 2

#define MAX_DISCS 10
#define MAX_ROWS (MAX_DISCS + 1)

#define NO_DISC 0

// Sets up a new game: all the discs on START_TOWER, largest at the bottom, and
// NO_DISC in every other cell of rows 0 to `discs`. The cells may hold
// anything beforehand.
void world_start(int world[][TOWERS], int discs);

// Returns the row where a disc dropped on `tower` would come to rest: the
// lowest empty one. That is `discs` for an empty tower and 0 for a full one.
// Leaves the world as it is.
int free_slot(int world[][TOWERS], int discs, int tower);

// Returns the size of the top disc of `tower`, or NO_DISC if the tower is
// empty. Leaves the world as it is.
int top_disc(int world[][TOWERS], int discs, int tower);

// Takes the top disc off `tower`, leaving NO_DISC in its cell, and returns its
// size. For an empty tower it changes nothing and returns NO_DISC.
int remove_disc(int world[][TOWERS], int discs, int tower);

// Returns whether all the discs are on GOAL_TOWER. All of them on the middle
// tower is no win. Leaves the world as it is.
bool is_solved(int world[][TOWERS], int discs);

#endif
