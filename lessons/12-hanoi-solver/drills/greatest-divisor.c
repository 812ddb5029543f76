// format: 1
// kind: write
// step: 6
// title: The largest square tile
//
// The largest square tile that exactly fills a floor of a by b is found by a
// very old rule. If b is 0, the answer is a. If not, it is the same as for a
// floor of b by a % b.
//
// Write a whole program, with a recursive function. It reads a and b, which are
// 0 or more and not both 0, and prints the answer on a line: 6 for 48 and 18.

// BEGIN GAP
#include <stdio.h>

int largest_tile(int a, int b) {
    if (b == 0) {
        return a;
    }
    return largest_tile(b, a % b);
}

int main(void) {
    int a = 0;
    int b = 0;
    if (scanf("%d %d", &a, &b) != 2) {
        return 0;
    }
    printf("%d\n", largest_tile(a, b));
    return 0;
}
// END GAP

// INPUT
// 48 18
// OUTPUT
// 6
// INPUT
// 35 100
// OUTPUT
// 5
// INPUT
// 7 0
// OUTPUT
// 7
// INPUT
// 17 5
// OUTPUT
// 1
// WHY
// The rule is a base case and a recursive case already. It ends because a % b
// is always less than b, so the second number shrinks at every call. This is
// Euclid's way of finding the greatest common divisor.
