// format: 1
// kind: predict
// step: 1
// title: Half, and half again
//
// Trace this on paper, with a row for each round. What does it print?

#include <stdio.h>

int main(void) {
    int players = 20;
    int rounds = 0;
    while (players > 1) {
        players = players / 2;
        rounds++;
        printf("%d ", players);
    }
    printf("after %d rounds\n", rounds);
    return 0;
}

// OUTPUT
// 10 5 2 1 after 4 rounds
// WHY
// The condition is checked only between rounds. When `players` becomes 1 the
// body still runs to its end, so the 1 is printed. The 20 never is, because the
// halving comes before the printf.
