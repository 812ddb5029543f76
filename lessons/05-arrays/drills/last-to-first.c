// format: 1
// kind: fix
// step: 6
// title: Last to first
//
// This should print the four scores backwards:
//
//     25 7 30 12

#include <stdio.h>

int main(void) {
    int scores[] = {12, 30, 7, 25};
    size_t length = sizeof scores / sizeof scores[0];
    for (size_t i = 0; i < length; i++) {
        // BEGIN GAP
        //| printf("%d ", scores[length - i]);
        printf("%d ", scores[length - 1 - i]);
        // END GAP
    }
    printf("\n");
    return 0;
}

// OUTPUT
// 25 7 30 12
// WHY
// Ask what the index is in the first round and in the last. `length - i` ran
// from 4 down to 1, and the array's indexes run from 3 down to 0. The last
// element is always at the length minus 1.
