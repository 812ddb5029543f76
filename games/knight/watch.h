// A knight's tour to watch.
#ifndef WATCH_H
#define WATCH_H

#include <stdbool.h>

// Starts on this square (y * 8 + x), or on a later one if the walk from there
// falls short. Returns false, having said so, until lesson 28 works.
bool watch_tour(int first_square);

#endif
