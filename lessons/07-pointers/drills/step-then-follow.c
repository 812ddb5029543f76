// format: 1
// kind: predict
// step: 9
// title: Step, then follow
//
// Draw the array, and move the arrow along it as you go. What does this print?

#include <stdio.h>

int main(void) {
    int stops[5] = {2, 5, 11, 14, 20};
    int *bus = stops + 3;
    printf("%d %d\n", *bus - 1, *(bus - 1));

    bus -= 2;
    bus[1] = 0;
    printf("%d %d %d\n", *bus, stops[1], stops[2]);
    printf("%d\n", (int)(bus - stops));
    return 0;
}

// OUTPUT
// 13 11
// 5 5 0
// 1
// WHY
// Without parentheses the star acts first, and the 1 is taken from the number.
// With them, the pointer steps back one element and is then followed. Brackets
// count from wherever the pointer is now, so `bus[1]` is `stops[2]`.
