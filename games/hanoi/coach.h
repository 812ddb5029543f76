// What the solver of lesson 12 does for a player. Both leave the game as it is.
#ifndef COACH_H
#define COACH_H

#include "hanoi_moves.h"

// Names the best next move.
void coach_hint(struct hanoi *game);

// Plays the shortest way to the goal on a copy, one picture a move.
void coach_solve(struct hanoi *game);

#endif
