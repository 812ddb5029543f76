// format: 1
// kind: order
// step: 3
// title: Top up whichever is lower
//
// Point at whichever of the two cards has less credit, and add 10 to that card
// through the pointer. The program should print
//
//     bus 12, phone 7
//     bus 9, phone 14

#include <stdio.h>

void top_up_lower(int bus, int phone) {
    // BEGIN GAP
    //| *lower = phone;
    int *lower = &bus;
    if (phone < bus) {
        lower = &phone;
    }
    *lower += 10;
    // END GAP
    printf("bus %d, phone %d\n", bus, phone);
}

int main(void) {
    top_up_lower(2, 7);
    top_up_lower(9, 4);
    return 0;
}

// OUTPUT
// bus 12, phone 7
// bus 9, phone 14
// WHY
// First aim the arrow, and then follow it. `lower = &phone` moves the arrow,
// where `*lower = phone` would copy the phone's credit onto the bus card. Once
// the pointer is aimed, one line serves for either card.
