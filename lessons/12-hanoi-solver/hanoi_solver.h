// The shortest way to solve the Towers of Hanoi, from any position.
//
// Towers are always 0, 1 or 2. Every game given to these functions is legal
// (see hanoi_moves.h), and they leave it as it is. The points are for the
// answers, so a loop would pass too. But recursion is what you are here for,
// and `make check` reminds you of any task that you have done without it.
#ifndef HANOI_SOLVER_H
#define HANOI_SOLVER_H

#include <stdbool.h>

#include "hanoi_moves.h"

// Returns the tower that is neither `one` nor `other`. Those two differ.
int spare_tower(int one, int other);

// Returns the least number of moves that takes a pile of `discs` discs (0 to
// 20) from one tower to another: 0 for no discs, then 1, 3, 7 and so on.
int pile_moves(int discs);

// Stores in moves[0], moves[1] and so on the shortest list of legal moves that
// takes a pile of `discs` discs (0 to MAX_DISCS) from tower `from` to a
// different tower `to`. There is only one such list. Returns its length.
// The array has room for the list; nothing may be stored beyond its end.
int plan_pile(int discs, int from, int to, struct move moves[]);

// Returns the tower that holds the disc of this `size` (1 to game->discs).
int tower_of_disc(struct hanoi *game, int size);

// To "gather" discs is to get those of sizes 1 to `discs` onto the tower
// `target`, from wherever they are, by legal moves. Larger discs stay where
// they are. `discs` is 0 to game->discs. Gathering them all on GOAL_TOWER wins.

// Returns the least number of moves that gathers the discs: 0 if `discs` is 0,
// or if they are all on `target` already.
int moves_to_gather(struct hanoi *game, int discs, int target);

// Stores in *move the first move of the shortest way to gather the discs, and
// returns true. There is only one such move. If no move is needed, it returns
// false and leaves *move as it was.
bool first_gathering_move(struct hanoi *game, int discs, int target,
                          struct move *move);

#endif
