// Lesson 03: decisions. What each function must do is written in
// lessons/03-decisions/decisions.h.
#include "decisions.h"

#include <stdio.h>

char mark_for_shot(bool hit) {
    // TODO: return the mark for a hit, or the mark for a miss.
    return '?';
}

int step_towards(int from, int to) {
    // TODO: return 1, -1 or 0.
    return 99;
}

bool is_on_board(int row, int column, int rows, int columns) {
    // TODO: return whether the board has both this row and this column.
    return false;
}

bool may_place_disc(int disc, int top) {
    // TODO: return whether the rules of Hanoi allow it.
    return false;
}

void print_small_cell(int disc) {
    // TODO: print the 11 characters that show this disc.
}

int read_choice(int highest) {
    // TODO: read a number, check that there was one, and check its range.
    return 0;
}
