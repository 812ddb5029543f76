// Lesson 03: decisions. What each function must do is written in
// lessons/03-decisions/decisions.h.
#include "decisions.h"

#include <stdio.h>

char mark_for_shot(bool hit) {
    // BEGIN GAP mark_for_shot
    //| // TODO: return the mark for a hit, or the mark for a miss.
    //| return '?';
    return hit ? '*' : '-';
    // END GAP
}

int step_towards(int from, int to) {
    // BEGIN GAP step_towards
    //| // TODO: return 1, -1 or 0.
    //| return 99;
    if (to > from) {
        return 1;
    }
    if (to < from) {
        return -1;
    }
    return 0;
    // END GAP
}

bool is_on_board(int row, int column, int rows, int columns) {
    // BEGIN GAP is_on_board
    //| // TODO: return whether the board has both this row and this column.
    //| return false;
    bool row_exists = row >= 0 && row < rows;
    bool column_exists = column >= 0 && column < columns;
    return row_exists && column_exists;
    // END GAP
}

bool may_place_disc(int disc, int top) {
    // BEGIN GAP may_place_disc
    //| // TODO: return whether the rules of Hanoi allow it.
    //| return false;
    if (disc == 0) {
        return false;
    }
    return top == 0 || disc < top;
    // END GAP
}

void print_small_cell(int disc) {
    // BEGIN GAP print_small_cell
    //| // TODO: print the 11 characters that show this disc.
    switch (disc) {
    case 0:
        printf("     |     ");
        break;
    case 1:
        printf("    OOO    ");
        break;
    case 2:
        printf("   OOOOO   ");
        break;
    case 3:
        printf("  OOOOOOO  ");
        break;
    default:
        printf("     ?     ");
    }
    // END GAP
}

int read_choice(int highest) {
    // BEGIN GAP read_choice
    //| // TODO: read a number, check that there was one, and check its range.
    //| return 0;
    int choice = 0;
    if (scanf("%d", &choice) != 1) {
        return -1;
    }
    if (choice < 1 || choice > highest) {
        return 0;
    }
    return choice;
    // END GAP
}
