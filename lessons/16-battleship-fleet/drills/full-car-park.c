// format: 1
// kind: fix
// step: 3
// title: When there is nothing to choose
//
// any_free_bay should return a random free bay, or NO_BAY if there is none. The
// third car finds the car park full, and the program crashes. Repair it, so
// that it prints
//     parked
//     parked
//     full

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define BAYS 4
#define NO_BAY (-1)

static int any_free_bay(const bool taken[]) {
    int choices[BAYS];
    int count = 0;
    for (int bay = 0; bay < BAYS; bay++) {
        if (!taken[bay]) {
            choices[count] = bay;
            count++;
        }
    }
    // BEGIN GAP
    //| int chosen = choices[rand() % count];
    //| return count == 0 ? NO_BAY : chosen;
    if (count == 0) {
        return NO_BAY;
    }
    return choices[rand() % count];
    // END GAP
}

int main(void) {
    bool taken[BAYS] = {true, false, false, true};
    for (int car = 0; car < 3; car++) {
        int bay = any_free_bay(taken);
        if (bay != NO_BAY) {
            taken[bay] = true;
        }
        printf("%s\n", bay == NO_BAY ? "full" : "parked");
    }
    return 0;
}

// OUTPUT
// parked
// parked
// full
// WHY
// % 0 is a division by zero, and the harm is done even if the result is never
// used. An empty list has to be noticed before anything is drawn from it.
