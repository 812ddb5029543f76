// Lesson 03 another way: no function returns before its last line.
#include "decisions.h"

#include <stdio.h>

char mark_for_shot(bool hit) {
    char mark = '-';
    if (hit) {
        mark = '*';
    }
    return mark;
}

int step_towards(int from, int to) {
    int step = 0;
    if (from < to) {
        step = 1;
    } else if (from > to) {
        step = -1;
    }
    return step;
}

bool is_on_board(int row, int column, int rows, int columns) {
    return !(row < 0 || row >= rows || column < 0 || column >= columns);
}

bool may_place_disc(int disc, int top) {
    return disc != 0 && (top == 0 || top > disc);
}

void print_small_cell(int disc) {
    printf("  ");
    if (disc == 0) {
        printf("   |   ");
    } else if (disc == 1) {
        printf("  OOO  ");
    } else if (disc == 2) {
        printf(" OOOOO ");
    } else if (disc == 3) {
        printf("OOOOOOO");
    } else {
        printf("   ?   ");
    }
    printf("  ");
}

int read_choice(int highest) {
    int result = -1;
    int number = 0;
    printf("Your choice, 1 to %d: ", highest);
    if (scanf("%d", &number) == 1) {
        result = number >= 1 && number <= highest ? number : 0;
    }
    return result;
}
