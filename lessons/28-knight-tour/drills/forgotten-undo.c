// format: 1
// kind: fix
// step: 2
// title: A choice that is never taken back
//
// count_seatings should count the ways to seat some guests on as many chairs.
// It finds only one. Repair it, so that the program prints
//     2 6 24

#include <stdbool.h>
#include <stdio.h>

#define MOST_CHAIRS 4

static int count_seatings(bool is_taken[], int chairs, int guest) {
    if (guest == chairs) {
        return 1;
    }
    int ways = 0;
    for (int chair = 0; chair < chairs; chair++) {
        if (!is_taken[chair]) {
            is_taken[chair] = true;
            // BEGIN GAP
            //| ways += count_seatings(is_taken, chairs, guest + 1);
            ways += count_seatings(is_taken, chairs, guest + 1);
            is_taken[chair] = false;
            // END GAP
        }
    }
    return ways;
}

int main(void) {
    for (int chairs = 2; chairs <= MOST_CHAIRS; chairs++) {
        bool is_taken[MOST_CHAIRS] = {false};
        printf("%d%c", count_seatings(is_taken, chairs, 0),
               chairs < MOST_CHAIRS ? ' ' : '\n');
    }
    return 0;
}

// OUTPUT
// 2 6 24
// WHY
// All the calls share one array, and a return does not put it back as it was.
// After the first full seating, every chair seemed taken for ever. Each choice
// needs its undo, directly after the exploring.
