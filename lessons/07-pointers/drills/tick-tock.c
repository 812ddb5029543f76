// format: 1
// kind: write
// step: 11
// title: A minute later
//
// Write a whole program that reads an hour, 0 to 23, and a minute, 0 to 59.
// Give it a function `void tick(int *hour, int *minute)` that moves the time on
// by one minute. After 23 59 comes 0 0. Call it twice, and print the time after
// each call. For `9 58` that is
//
//     9 h 59 min
//     10 h 0 min

// BEGIN GAP
#include <stdio.h>

void tick(int *hour, int *minute) {
    *minute += 1;
    if (*minute == 60) {
        *minute = 0;
        *hour = (*hour + 1) % 24;
    }
}

int main(void) {
    int hour = 0;
    int minute = 0;
    if (scanf("%d", &hour) != 1 || scanf("%d", &minute) != 1) {
        return 0;
    }
    for (int i = 0; i < 2; i++) {
        tick(&hour, &minute);
        printf("%d h %d min\n", hour, minute);
    }
    return 0;
}
// END GAP

// INPUT
// 9 58
// OUTPUT
// 9 h 59 min
// 10 h 0 min
// INPUT
// 23 59
// OUTPUT
// 0 h 0 min
// 0 h 1 min
// INPUT
// 14 5
// OUTPUT
// 14 h 6 min
// 14 h 7 min
// WHY
// main hands the same two addresses to scanf and to `tick`, and for the same
// reason: both must change its variables. Inside `tick`, every use of the time
// has a star. `add_one_move` is the first line of this function, on its own.
