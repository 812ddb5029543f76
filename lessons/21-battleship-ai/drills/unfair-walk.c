// format: 1
// kind: predict
// step: 2
// title: Who gets picked?
//
// A chooser starts at a random seat, and walks to the right, and round, until
// it finds a free one (a dot). This program tries each of the six starts once.
// What does it print?

#include <stdio.h>

#define SEATS 6

int main(void) {
    const char row[] = ".x..xx";
    int chosen[SEATS] = {0};
    for (int start = 0; start < SEATS; start++) {
        int seat = start;
        while (row[seat] != '.') {
            seat = (seat + 1) % SEATS;
        }
        chosen[seat]++;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (row[seat] == '.') {
            printf("seat %d: %d\n", seat, chosen[seat]);
        }
    }
    return 0;
}

// OUTPUT
// seat 0: 3
// seat 2: 2
// seat 3: 1
// WHY
// A free seat collects its own start, and those of all the taken seats just
// before it. So seat 0, which comes after 4 and 5, is three times as likely as
// seat 3. A random start does not make a fair choice.
