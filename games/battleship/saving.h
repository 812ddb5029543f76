// Saving and resuming with the code of lesson 19, and the words that go with
// them. Without that lesson, both say that it is needed.
#ifndef SAVING_H
#define SAVING_H

#include <stdbool.h>

#include "battleship_game.h"

// Saves the battle, and tells the player how that went. It will not write over
// a file that is not a saved game.
void saving_save(const struct battle *battle, const char path[]);

// Loads a battle, for battle_free to end. If it cannot, it says why on stderr,
// leaves nothing allocated and returns false.
bool saving_resume(struct battle *battle, const char path[]);

#endif
