// format: 1
// kind: predict
// step: 3
// title: A chart in slices
//
// Work out one line at a time, as the terminal gets them. What does this print?

#include <stdio.h>

#define DAYS 4

int main(void) {
    int rain[DAYS] = {1, 3, 0, 2};
    for (int level = 3; level >= 1; level--) {
        printf("%d", level);
        for (int day = 0; day < DAYS; day++) {
            putchar(rain[day] >= level ? '#' : '.');
        }
        putchar('\n');
    }
    return 0;
}

// OUTPUT
// 3.#..
// 2.#.#
// 1##.#
// WHY
// The outer loop chooses a slice, from the top down, and the inner one asks
// every day whether it reaches that high. No bar is ever drawn in one go. The
// bars appear because each day keeps its column in every line.
