// format: 1
// kind: predict
// step: 1
// title: Two ways to double
//
// Draw main's box, and a fresh one for each call. What does this print?

#include <stdio.h>

int doubled(int stake) {
    stake *= 2;
    return stake;
}

int main(void) {
    int stake = 5;
    doubled(stake);
    printf("%d\n", stake);
    stake = doubled(stake);
    printf("%d\n", stake);
    return 0;
}

// OUTPUT
// 5
// 10
// WHY
// Both calls double a copy, and the first call's answer is thrown away. main's
// box changes only when main itself stores in it. That serves for one answer,
// and pointers are for when it is not enough.
