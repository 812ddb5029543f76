// Turns what the flags asked for into rules that can be played.
#ifndef SETTINGS_H
#define SETTINGS_H

#include <stdbool.h>

#include "battleship_game.h"

#define MAX_SHOTS 9999

// In place of a number that no flag has given.
#define NOT_SET (-1)

// Replaces each NOT_SET with its default. If the rules contradict each other,
// or no game can start under them, it says why on stderr and returns false.
bool settings_complete(struct rules *rules);

// battle_start, with any failure explained on stderr.
bool settings_start(struct battle *battle, const struct rules *rules);

#endif
