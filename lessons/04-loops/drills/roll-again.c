// format: 1
// kind: write
// step: 10
// title: Ask until it fits
//
// Finish `ask_roll`. It prints the line `Roll?` and reads a number, again and
// again, until it gets one from 1 to 6, which it returns. If scanf finds no
// number, it returns -1. For `9 0 4` the program prints
//
//     Roll?
//     Roll?
//     Roll?
//     Got 4

#include <stdbool.h>
#include <stdio.h>

int ask_roll(void) {
    // BEGIN GAP
    //| // TODO: ask until the number is 1 to 6, or there is no number.
    //| return 0;
    while (true) {
        printf("Roll?\n");
        int roll = 0;
        if (scanf("%d", &roll) != 1) {
            return -1;
        }
        if (roll >= 1 && roll <= 6) {
            return roll;
        }
    }
    // END GAP
}

int main(void) {
    printf("Got %d\n", ask_roll());
    return 0;
}

// INPUT
// 9 0 4
// OUTPUT
// Roll?
// Roll?
// Roll?
// Got 4
// INPUT
// 6 2
// OUTPUT
// Roll?
// Got 6
// INPUT
// 7 1
// OUTPUT
// Roll?
// Roll?
// Got 1
// INPUT
// 7 -1
// OUTPUT
// Roll?
// Roll?
// Roll?
// Got -1
// WHY
// The loop has two ways out, and each is a `return`: one for a good answer, and
// one for no answer at all. A round that takes neither comes back to the
// question by itself. `ask_number` is this loop with more to say about each
// line.
