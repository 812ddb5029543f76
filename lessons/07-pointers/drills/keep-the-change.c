// format: 1
// kind: fix
// step: 7
// title: Keep the change
//
// `buy` tells whether enough was paid. If so it stores the change, unless the
// caller passes NULL to say "keep it". The program should print
//
//     bought, with 3 change
//     bought, and left a tip

#include <stdbool.h>
#include <stdio.h>

bool buy(int price, int paid, int *change) {
    if (paid < price) {
        return false;
    }
    // BEGIN GAP
    //| if (*change != 0) {
    if (change != NULL) {
        // END GAP
        *change = paid - price;
    }
    return true;
}

int main(void) {
    int change = 0;
    if (buy(7, 10, &change)) {
        printf("bought, with %d change\n", change);
    }
    if (buy(7, 20, NULL)) {
        printf("bought, and left a tip\n");
    }
    return 0;
}

// OUTPUT
// bought, with 3 change
// bought, and left a tip
// WHY
// The test had a star, so it followed the arrow in order to ask about the box.
// With NULL there is no box to ask about. To learn whether a pointer may be
// followed, compare the pointer itself with NULL.
