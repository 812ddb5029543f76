// format: 1
// kind: fix
// step: 5
// title: The day that went missing
//
// The table has two rows of three temperatures. The program should print all of
// it:
//
//     11 14 12
//     20 23 19

#include <stdio.h>

#define TOWNS 2
#define DAYS 3

int main(void) {
    int degrees[TOWNS][DAYS] = {
        {11, 14, 12},
        {20, 23, 19},
    };
    for (int town = 0; town < TOWNS; town++) {
        // BEGIN GAP
        //| for (int day = 0; day < TOWNS; day++) {
        for (int day = 0; day < DAYS; day++) {
            // END GAP
            printf("%d ", degrees[town][day]);
        }
        printf("\n");
    }
    return 0;
}

// OUTPUT
// 11 14 12
// 20 23 19
// WHY
// Each index has a bound of its own, and the inner loop had borrowed the outer
// one's. That is what comes of copying a `for` line and changing only most of
// it. A square table would have hidden the slip, so try your code on one that
// is not.
