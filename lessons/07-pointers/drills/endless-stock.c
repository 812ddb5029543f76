// format: 1
// kind: fix
// step: 4
// title: The stock that never runs down
//
// `sell` should take what is sold from the caller's stock, but never leave less
// than 0. The program should print
//
//     7 left
//     0 left

#include <stdio.h>

void sell(int *stock, int sold) {
    int left = *stock;
    left -= sold;
    if (left < 0) {
        left = 0;
    }
    // BEGIN GAP
    *stock = left;
    // END GAP
}

int main(void) {
    int loaves = 10;
    sell(&loaves, 3);
    printf("%d left\n", loaves);
    sell(&loaves, 20);
    printf("%d left\n", loaves);
    return 0;
}

// OUTPUT
// 7 left
// 0 left
// WHY
// `int left = *stock` copies the number into a box of the function's own, and
// nothing links the two afterwards. Having a pointer is not enough. The caller
// sees a change only when you store through it, with `*stock` on the left of
// the assignment.
