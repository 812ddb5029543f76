// The colours of Battleship.
#ifndef PAINT_H
#define PAINT_H

#include "screen.h"

// A painter, for screen_open.
enum colour paint_battleship(const char *line, size_t index);

#endif
