// format: 1
// kind: write
// step: 10
// title: A fraction, upside down
//
// Write a whole program with a struct for a fraction, and a function that takes
// one and returns a new one, with top and bottom exchanged. main reads a top
// and a bottom, and prints the fraction before and after. For `3 4` it prints
//
//     3/4 becomes 4/3

// BEGIN GAP
#include <stdio.h>

struct fraction {
    int top;
    int bottom;
};

struct fraction inverted(struct fraction fraction) {
    struct fraction result = {.top = fraction.bottom, .bottom = fraction.top};
    return result;
}

int main(void) {
    struct fraction given = {0};
    if (scanf("%d", &given.top) != 1 || scanf("%d", &given.bottom) != 1) {
        return 0;
    }
    struct fraction turned = inverted(given);
    printf("%d/%d becomes ", given.top, given.bottom);
    printf("%d/%d\n", turned.top, turned.bottom);
    return 0;
}
// END GAP

// INPUT
// 3 4
// OUTPUT
// 3/4 becomes 4/3
// INPUT
// 22 7
// OUTPUT
// 22/7 becomes 7/22
// INPUT
// 1 100
// OUTPUT
// 1/100 becomes 100/1
// WHY
// Building a new struct needs no spare variable, as a swap would, because the
// old one is only read. It comes back as one value with both numbers in it. A
// move has two members too, and `reverse_move` is waiting.
