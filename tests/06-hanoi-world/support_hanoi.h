// Positions of the Towers of Hanoi, for the tests of every Hanoi lesson.
//
// A position is written as a digit for each disc, smallest first, that names
// its tower: "220" has discs 1 and 2 on tower 2, and disc 3 on tower 0. Every
// such string is a legal position.
#ifndef SUPPORT_HANOI_H
#define SUPPORT_HANOI_H

#include "hanoi_world.h"

int discs_in(const char *position);

const char *random_position(int discs);

// Fills rows 0 to discs_in(position).
void set_position(int world[][TOWERS], const char *position);

void show_world(int world[][TOWERS], int discs);

// Compares every cell, and shows the two worlds side by side if they differ.
void expect_world(int got[][TOWERS], int expected[][TOWERS], int discs);
void expect_position(int got[][TOWERS], const char *position);

#endif
