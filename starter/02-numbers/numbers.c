// Lesson 02: numbers and functions. What each function must do is written in
// lessons/02-numbers/numbers.h.
#include "numbers.h"

#include <math.h>
#include <stdio.h>

int disc_width(int size) {
    // TODO: return the width of a disc of this size, in place of the -1.
    return -1;
}

int destroyers_each_way(int ships) {
    // TODO: return a quarter of the ships, rounded down.
    return -1;
}

int submarines_in_fleet(int ships) {
    // TODO: return how many of the ships are not destroyers.
    return -1;
}

char letter_of_row(int row) {
    // TODO: return the capital letter that names this row.
    return '?';
}

double hit_percentage(int hits, int shots) {
    // TODO: return the hits as a percentage of the shots.
    return -1.0;
}

// TODO: write the whole of distance_between here. Take its first line from the
// header.
