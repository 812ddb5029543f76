// The colours of the knight's game.
#ifndef PAINT_H
#define PAINT_H

#include "screen.h"

enum colour paint_knight(const char *line, size_t index);

#endif
