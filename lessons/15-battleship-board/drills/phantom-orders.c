// format: 1
// kind: fix
// step: 2
// title: Orders that nobody gave
//
// The program counts the orders for each of three dishes. It should print
//     1 0 3
// but its counts cannot be trusted.

#include <stdio.h>
#include <stdlib.h>

#define DISHES 3
#define ORDERS 4

int main(void) {
    const int orders[ORDERS] = {2, 0, 2, 2};
    // BEGIN GAP
    //| int *tally = malloc(DISHES * sizeof(int));
    int *tally = calloc(DISHES, sizeof(int));
    // END GAP
    if (tally == NULL) {
        return EXIT_FAILURE;
    }
    for (int i = 0; i < ORDERS; i++) {
        tally[orders[i]]++;
    }
    printf("%d %d %d\n", tally[0], tally[1], tally[2]);
    free(tally);
    return 0;
}

// OUTPUT
// 1 0 3
// WHY
// A block from malloc holds whatever was there before, and ++ adds to that. It
// is often 0 by luck, which lets this fault hide for a long time. calloc
// promises the zeros.
