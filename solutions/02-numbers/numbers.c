// Lesson 02: numbers and functions. What each function must do is written in
// lessons/02-numbers/numbers.h.
#include "numbers.h"

#include <math.h>
#include <stdio.h>

int disc_width(int size) {
    // BEGIN GAP disc_width
    //| // TODO: return the width of a disc of this size, in place of the -1.
    //| return -1;
    return 2 * size + 1;
    // END GAP
}

int destroyers_each_way(int ships) {
    // BEGIN GAP destroyers_each_way
    //| // TODO: return a quarter of the ships, rounded down.
    //| return -1;
    return ships / 4;
    // END GAP
}

int submarines_in_fleet(int ships) {
    // BEGIN GAP submarines_in_fleet
    //| // TODO: return how many of the ships are not destroyers.
    //| return -1;
    int destroyers = 2 * destroyers_each_way(ships);
    return ships - destroyers;
    // END GAP
}

char letter_of_row(int row) {
    // BEGIN GAP letter_of_row
    //| // TODO: return the capital letter that names this row.
    //| return '?';
    return (char)('A' + row);
    // END GAP
}

double hit_percentage(int hits, int shots) {
    // BEGIN GAP hit_percentage
    //| // TODO: return the hits as a percentage of the shots.
    //| return -1.0;
    return (double)hits / shots * 100;
    // END GAP
}

// BEGIN GAP distance_between
//| // TODO: write the whole of distance_between here. Take its first line from the
//| // header.
double distance_between(int x1, int y1, int x2, int y2) {
    int across = x2 - x1;
    int down = y2 - y1;
    return sqrt(across * across + down * down);
}
// END GAP
