// format: 1
// kind: fix
// step: 3
// title: The forgetful till
//
// The program reads how many things were bought, and then the price of each.
// Given `3 10 25 7` it should print
//
//     To pay: 42

#include <stdio.h>

int main(void) {
    int count = 0;
    if (scanf("%d", &count) != 1) {
        return 0;
    }
    int total = 0;
    for (int i = 0; i < count; i++) {
        int price = 0;
        if (scanf("%d", &price) != 1) {
            return 0;
        }
        // BEGIN GAP
        //| int total = 0;
        // END GAP
        total += price;
    }
    printf("To pay: %d\n", total);
    return 0;
}

// INPUT
// 3 10 25 7
// OUTPUT
// To pay: 42
// INPUT
// 1 99
// OUTPUT
// To pay: 99
// INPUT
// 0
// OUTPUT
// To pay: 0
// WHY
// The `int` inside the loop made a second `total`, which hid the first and
// started from 0 in every round. The printf, outside the braces, saw the outer
// one, which nothing had touched. A running total is declared once, before the
// loop.
