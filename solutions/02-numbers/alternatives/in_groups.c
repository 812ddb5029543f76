// Lesson 02 another way: the fleet is counted in groups of four, and two sums
// are arranged differently.
#include "numbers.h"

#include <math.h>

int disc_width(int size) {
    return size + 1 + size;
}

int destroyers_each_way(int ships) {
    return ships / 4;
}

int submarines_in_fleet(int ships) {
    int groups = ships / 4;
    int left_over = ships % 4;
    return 2 * groups + left_over;
}

char letter_of_row(int row) {
    return (char)('A' + row);
}

double hit_percentage(int hits, int shots) {
    return 100.0 * hits / shots;
}

int squared(int number) {
    return number * number;
}

double distance_between(int x1, int y1, int x2, int y2) {
    return sqrt(squared(x1 - x2) + squared(y1 - y2));
}
