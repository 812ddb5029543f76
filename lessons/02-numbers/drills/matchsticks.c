// format: 1
// kind: write
// step: 15
// title: Squares of matchsticks
//
// One square takes 4 matches. Each further square in the row shares a side, and
// takes 3 more.
//
//      _      _ _      _ _ _
//     |_|    |_|_|    |_|_|_|
//
// Write a whole program with a function that returns the matches for any number
// of squares. Let main call it for 1, 3 and 250, and print
//
//     1: 4
//     3: 10
//     250: 751

// BEGIN GAP
#include <stdio.h>

int matches_for(int squares) {
    return 3 * squares + 1;
}

int main(void) {
    printf("1: %d\n", matches_for(1));
    printf("3: %d\n", matches_for(3));
    printf("250: %d\n", matches_for(250));
    return 0;
}
// END GAP

// OUTPUT
// 1: 4
// 3: 10
// 250: 751
// WHY
// When each step adds the same amount, multiply by that amount, and then add
// whatever makes the first case right. The function returns its answer and main
// prints it, so the same function could serve a program that prints nothing.
// The width of a disc is found in the same way.
