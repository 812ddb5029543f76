// What the lessons after 18 add to Battleship. main connects the last two of
// these to the loop's hooks: see hooks.h.
#ifndef EXTRAS_H
#define EXTRAS_H

#include <stdbool.h>

#include "battleship_game.h"

// Sets up the game that the menu's Play begins, for battle_free to end. If it
// cannot, it says why on stderr, leaves nothing allocated and returns false.
bool extras_set_up(struct battle *battle, const struct rules *rules);

// If `answer` (trimmed, in lower case) is an extra command, carries it out and
// returns true. The player is then asked again, under what it has printed.
bool extras_command(const struct battle *battle, const char answer[]);

// If the computer plays this turn, stores its choice in *target and returns
// true.
bool extras_computer_aims(const struct battle *battle, struct square *target);

#endif
