// format: 1
// kind: fix
// step: 2
// title: A case that is never chosen
//
// Days are numbered from 1 for Monday. A museum is free on Wednesday (3), costs
// 8 on Saturday (6) and Sunday (7), and 5 on the other days. Repair `price`, so
// that the program prints
//     5 5 0 5 5 8 8

#include <stdio.h>

static int price(int day) {
    switch (day) {
    case 3:
        return 0;
    // BEGIN GAP
    //| case 6 || 7:
    case 6:
    case 7:
        // END GAP
        return 8;
    default:
        return 5;
    }
}

int main(void) {
    for (int day = 1; day <= 7; day++) {
        printf("%d%c", price(day), day < 7 ? ' ' : '\n');
    }
    return 0;
}

// OUTPUT
// 5 5 0 5 5 8 8
// WHY
// A label is one constant, and 6 || 7 is worked out to make one. It is true,
// which is 1, so Monday got the weekend's price. For two values write two
// labels, one above the other.
