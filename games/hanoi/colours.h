// The colours of the Towers of Hanoi.
#ifndef COLOURS_H
#define COLOURS_H

#include "screen.h"

// A painter (see screen.h). Each size of disc keeps its own colour.
enum colour hanoi_colour(const char *line, size_t index);

#endif
