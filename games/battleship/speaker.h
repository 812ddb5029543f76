// Gets a sound to the player's ears.
#ifndef SPEAKER_H
#define SPEAKER_H

#include "hooks.h"

// Starts the sound in the first of the system's players that works, and
// returns at once. If none does, and the output is a terminal, its bell rings:
// once for a miss and twice for a hit.
void speaker_play(enum sound sound);

#endif
