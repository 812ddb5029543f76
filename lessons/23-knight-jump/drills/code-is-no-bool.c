// format: 1
// kind: fix
// step: 3
// title: Sorry, it worked
//
// The program should print "enjoy" for every sale that is made, and "sorry" for
// a refusal:
//     enjoy
//     sorry
//     enjoy
// Repair main, and leave the codes as they are.

#include <stdio.h>

enum sale {
    SALE_REFUSED = -1,
    SALE_MADE = 0,
    SALE_MADE_LAST = 1
};

static enum sale sell(int *buns, int wanted) {
    if (wanted > *buns) {
        return SALE_REFUSED;
    }
    *buns -= wanted;
    return *buns == 0 ? SALE_MADE_LAST : SALE_MADE;
}

int main(void) {
    const int orders[3] = {4, 9, 2};
    int buns = 6;
    for (int i = 0; i < 3; i++) {
        // BEGIN GAP
        //| if (sell(&buns, orders[i])) {
        if (sell(&buns, orders[i]) != SALE_REFUSED) {
            // END GAP
            printf("enjoy\n");
        } else {
            printf("sorry\n");
        }
    }
    return 0;
}

// OUTPUT
// enjoy
// sorry
// enjoy
// WHY
// As a condition, -1 is true and 0 is false, which is nearly the opposite of
// what these codes mean. Compare a code with a name. There are two kinds of
// success here, so == SALE_MADE would not be enough.
