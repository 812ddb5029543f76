// format: 1
// kind: fix
// step: 2
// title: A block that is too small
//
// You save 5 coins in the first week, and 5 more each week. The program reads a
// number of weeks, 1 or more, and prints what you have at the end of the last:
// 20 for 4 weeks. The sanitizer stops it.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int weeks = 0;
    if (scanf("%d", &weeks) != 1) {
        return 0;
    }
    // BEGIN GAP
    //| int *saved = malloc((size_t)weeks);
    int *saved = malloc((size_t)weeks * sizeof(int));
    // END GAP
    if (saved == NULL) {
        return 0;
    }
    saved[0] = 5;
    for (int week = 1; week < weeks; week++) {
        saved[week] = saved[week - 1] + 5;
    }
    printf("%d\n", saved[weeks - 1]);
    free(saved);
    return 0;
}

// INPUT
// 4
// OUTPUT
// 20
// INPUT
// 1
// OUTPUT
// 5
// INPUT
// 520
// OUTPUT
// 2600
// WHY
// malloc counts bytes, and knows nothing of what you will keep in them. Four
// bytes hold one int, and not four. Multiply the number of elements by the size
// of one.
