// format: 1
// kind: order
// step: 2
// title: On the bus
//
// A bus sets out with 12 riders. At the first stop 5 get off, and at the second
// the number on board doubles. Print
//
//     14 riders

#include <stdio.h>

int main(void) {
    // BEGIN GAP
    //| int riders = riders * 2;
    int riders = 12;
    riders = riders - 5;
    riders = riders * 2;
    printf("%d riders\n", riders);
    // END GAP
    return 0;
}

// OUTPUT
// 14 riders
// WHY
// A variable is declared once, with its type, before anything uses it. After
// that its bare name is enough, and a second `int` would try to make a second
// box. Each assignment starts from what the last one left, so their order
// matters.
