// format: 1
// kind: predict
// step: 1
// title: Blocks that outlive their function
//
// Draw the stack on the left and the heap on the right. Suppose that malloc
// succeeds. What does this print?

#include <stdio.h>
#include <stdlib.h>

int *new_pair(int start) {
    int *pair = malloc(2 * sizeof(int));
    if (pair != NULL) {
        pair[0] = start;
        pair[1] = start + 1;
    }
    return pair;
}

int main(void) {
    int *first = new_pair(10);
    int *second = new_pair(20);
    if (first != NULL && second != NULL) {
        first[1] += second[0];
        printf("%d %d\n", first[0], first[1]);
        printf("%d %d\n", second[0], second[1]);
    }
    free(first);
    free(second);
    return 0;
}

// OUTPUT
// 10 31
// 20 21
// WHY
// The variable `pair` vanished each time that new_pair returned, but its block
// stayed. Every call of malloc gives a new block, so the second pair did not
// disturb the first. Two blocks need two calls of free.
