// format: 1
// kind: order
// step: 4
// title: A total for each row
//
// Each row holds one player's three throws. Print each player's total, on a
// line of its own:
//
//     26
//     45

#include <stdio.h>

#define PLAYERS 2
#define THROWS 3

int main(void) {
    int darts[PLAYERS][THROWS] = {
        {20, 5, 1},
        {19, 19, 7},
    };
    // BEGIN GAP
    //| total += darts[turn][player];
    for (int player = 0; player < PLAYERS; player++) {
        int total = 0;
        for (int turn = 0; turn < THROWS; turn++) {
            total += darts[player][turn];
        }
        printf("%d\n", total);
    }
    // END GAP
    return 0;
}

// OUTPUT
// 26
// 45
// WHY
// Before, in and after still hold, but of the inner loop. The total starts at 0
// once for each row, and is printed once for each row, so both lines go between
// the two loops. Declared above them both, it would carry one player's score
// over to the next.
