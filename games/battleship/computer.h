// The computer as a player: it keeps a chart, and aims as lesson 21 does.
#ifndef COMPUTER_H
#define COMPUTER_H

#include <stdbool.h>

#include "battleship_game.h"

#define COMPUTER_LEVELS 3

// Whether lesson 21 has working code.
bool computer_is_available(void);

// Whether a chart can describe this battle: the standard rules, with a whole
// standard fleet, not yet sunk, on each board. A saved game need not have them.
bool computer_understands(const struct battle *battle);

// Forgets the last game. Call it before each battle, new or resumed.
void computer_begin(void);

// If it is the computer's turn, stores its choice in *target and returns true.
bool computer_aims(const struct battle *battle, struct square *target);

#endif
