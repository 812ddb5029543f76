// format: 1
// kind: predict
// step: 9
// title: Skip one, stop at another
//
// One `if` gives up a round, and the other gives up the loop. What does this
// print?

#include <stdio.h>

int main(void) {
    int load = 0;
    for (int crate = 1; crate <= 9; crate++) {
        if (crate % 3 == 0) {
            continue;
        }
        if (load + crate > 10) {
            break;
        }
        load += crate;
        printf("%d ", crate);
    }
    printf("make %d\n", load);
    return 0;
}

// OUTPUT
// 1 2 4 make 7
// WHY
// `continue` skips the rest of the body for crate 3, but the step still happens
// and the loop goes on. Crate 5 would bring the load to 12, so `break` leaves
// the loop, and the crates after it are never looked at.
