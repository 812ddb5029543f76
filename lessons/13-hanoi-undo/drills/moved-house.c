// format: 1
// kind: fix
// step: 7
// title: The block has moved
//
// The program keeps two scores, makes room for a hundred, and stores one in the
// last place. It should print
//     7 9 4
// but the sanitizer stops it.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int *scores = malloc(2 * sizeof(int));
    if (scores == NULL) {
        return 0;
    }
    scores[0] = 7;
    scores[1] = 9;

    int *longer = realloc(scores, 100 * sizeof(int));
    if (longer == NULL) {
        free(scores);
        return 0;
    }
    // BEGIN GAP
    //| scores[99] = 4;
    scores = longer;
    scores[99] = 4;
    // END GAP
    printf("%d %d %d\n", scores[0], scores[1], scores[99]);
    free(scores);
    return 0;
}

// OUTPUT
// 7 9 4
// WHY
// realloc may move the block, and it cannot change your pointer: it returns the
// new address. After a success the old pointer is dangling, so replace it at
// once. The 7 and the 9 were carried over for you.
