// format: 1
// kind: order
// step: 2
// title: Counting votes
//
// Each vote is for candidate 0, 1 or 2. Count them all, and then print the
// three totals once:
//
//     2 1 4

#include <stdio.h>

int main(void) {
    int votes[7] = {2, 0, 2, 2, 1, 0, 2};
    // BEGIN GAP
    //| totals[i]++;
    int totals[3] = {0};
    for (size_t i = 0; i < 7; i++) {
        int candidate = votes[i];
        totals[candidate]++;
    }
    printf("%d %d %d\n", totals[0], totals[1], totals[2]);
    // END GAP
    return 0;
}

// OUTPUT
// 2 1 4
// WHY
// `i` says which voting paper you are holding, and `votes[i]` says what is
// written on it. It is the second that chooses the total to add to. An element
// of one array can be an index into another.
