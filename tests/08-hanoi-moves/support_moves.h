// Whole games and their moves, in the notation of support_hanoi.h.
#ifndef SUPPORT_MOVES_H
#define SUPPORT_MOVES_H

#include "hanoi_moves.h"
#include "support_hanoi.h"

// What the tests leave in memory that the learner's code must not rely on.
enum {
    RUBBISH = 77
};

// The rows that the game does not use hold RUBBISH.
struct hanoi game_at(const char *position, int moves);

// Compares the world and both numbers.
void expect_game(struct hanoi *game, const char *position, int moves);

// As C would have it: {0, 2}.
const char *move_text(struct move move);

void expect_move(const char *what, struct move got, struct move expected);

// The position that the move leads to, or NULL if it is illegal.
const char *position_after(const char *position, struct move move);

struct move random_legal_move(const char *position);

#endif
