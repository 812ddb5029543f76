// Makes the game's two sounds out of arithmetic.
#ifndef SYNTH_H
#define SYNTH_H

#include <stdio.h>

#include "hooks.h"

// Writes the sound as a WAV file. The caller checks the stream for errors.
void synth_write(FILE *file, enum sound sound);

#endif
