// format: 1
// kind: predict
// step: 4
// title: Which block does it point to?
//
// Draw two blocks, and move the arrows as the program does. Suppose that malloc
// succeeds. What does this print?

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int *left = malloc(sizeof(int));
    int *right = malloc(sizeof(int));
    if (left != NULL && right != NULL) {
        int *chosen = left;
        *left = 1;
        *right = *left;
        *chosen += 10;
        printf("%d %d %d\n", *left, *right, *chosen);

        chosen = right;
        *chosen += 100;
        printf("%d %d %d\n", *left, *right, *chosen);
    }
    free(left);
    free(right);
    return 0;
}

// OUTPUT
// 11 1 11
// 11 101 101
// WHY
// *right = *left copies a number from one block to the other. chosen = right
// copies an address, so it only moves an arrow. There are three pointers but
// two blocks, and freeing `chosen` as well would be a double free.
