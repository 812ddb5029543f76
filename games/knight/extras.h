// What later lessons add to the hunt. Until lesson 27 works, these say so.
#ifndef EXTRAS_H
#define EXTRAS_H

#include <stdbool.h>

#include "knight_game.h"

#define PAR_UNKNOWN 0

// For the game's loop. If `answer` is a word that the game knows, such as
// "hint", prints the reply and returns true. If not, only returns false.
bool hunt_extra(const struct hunt *hunt, const char answer[]);

// For the game's main. The fewest jumps that take the king, or PAR_UNKNOWN.
int hunt_par(const struct hunt *hunt);

#endif
