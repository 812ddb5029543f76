// format: 1
// kind: write
// step: 12
// title: Ice, water or steam
//
// Write a whole program that reads a temperature, which may have a fraction. It
// prints `ice` for 0 or less, `water` for more than 0 and less than 100, and
// `steam` for 100 or more. If there is no number to read, it prints
// `no reading`. It prints that one line and nothing else, not even a question.
// Even when there is no reading, main returns 0.

// BEGIN GAP
#include <stdio.h>

int main(void) {
    double degrees = 0.0;
    if (scanf("%lf", &degrees) != 1) {
        printf("no reading\n");
    } else if (degrees <= 0) {
        printf("ice\n");
    } else if (degrees < 100) {
        printf("water\n");
    } else {
        printf("steam\n");
    }
    return 0;
}
// END GAP

// INPUT
// 21
// OUTPUT
// water
// INPUT
// 0
// OUTPUT
// ice
// INPUT
// 0.5
// OUTPUT
// water
// INPUT
// 100
// OUTPUT
// steam
// INPUT
// -3.5
// OUTPUT
// ice
// INPUT
// warm
// OUTPUT
// no reading
// WHY
// First make sure that there is a number, and then sort it into its range. Each
// `else if` may take for granted that the tests above it failed, so it needs
// only one comparison. The tasks are choices like this one, with a `return` in
// place of the printf.
