// format: 1
// kind: fix
// step: 5
// title: The warmest night of the winter
//
// The program reads temperatures until there are no more, and prints the
// highest. It is right for `3 9 4`. For `-8 -2 -5` it should print
//
//     Warmest: -2

#include <stdio.h>

int main(void) {
    int degrees = 0;
    if (scanf("%d", &degrees) != 1) {
        return 0;
    }
    // BEGIN GAP
    //| int warmest = 0;
    int warmest = degrees;
    // END GAP
    while (scanf("%d", &degrees) == 1) {
        if (degrees > warmest) {
            warmest = degrees;
        }
    }
    printf("Warmest: %d\n", warmest);
    return 0;
}

// INPUT
// -8 -2 -5
// OUTPUT
// Warmest: -2
// INPUT
// 3 9 4
// OUTPUT
// Warmest: 9
// INPUT
// 12 3 4
// OUTPUT
// Warmest: 12
// INPUT
// -4000
// OUTPUT
// Warmest: -4000
// WHY
// 0 is the right start for a sum, but here it entered the contest as a night
// that never was. The highest so far must be one of the real values, so start
// with the first. That also gives the first night its chance to win.
