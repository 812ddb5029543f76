// format: 1
// kind: fix
// step: 7
// title: A tie for first place
//
// `highest` should return the highest of three scores. It works until two
// players tie. The program should print
//
//     3 4 5
//     7 8 9

#include <stdio.h>

int highest(int a, int b, int c) {
    // BEGIN GAP
    //| if (a > b && a > c) {
    if (a >= b && a >= c) {
        // END GAP
        return a;
    }
    if (b > a && b > c) {
        return b;
    }
    return c;
}

int main(void) {
    printf("%d %d %d\n", highest(3, 1, 2), highest(1, 4, 2), highest(1, 2, 5));
    printf("%d %d %d\n", highest(7, 7, 1), highest(8, 1, 8), highest(1, 9, 9));
    return 0;
}

// OUTPUT
// 3 4 5
// 7 8 9
// WHY
// With 7, 7 and 1, neither 7 is greater than the other, so both tests failed
// and the 1 won. To be the highest, a score need only be at least as high as
// the rest. Whenever you compare, try a case in which the two sides are equal.
