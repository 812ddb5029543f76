// Compares battles, for the tests of the lessons that play or load one.
#ifndef SUPPORT_BATTLES_H
#define SUPPORT_BATTLES_H

#include "battleship_game.h"

// The counts and the level of players[i].
void expect_player(const struct battle *got, const struct battle *expected, int i);

// Everything but the boards.
void expect_state(const struct battle *got, const struct battle *expected);

#endif
