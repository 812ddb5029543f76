// format: 1
// kind: fix
// step: 5
// title: Paper that is not folded
//
// Each fold doubles the layers of a sheet of paper. The program reads a number
// of folds, from 0 to 30, and prints the layers: 8 for 3 folds, and 1 for none.
// One allowed input crashes it.

#include <stdio.h>

int layers(int folds) {
    // BEGIN GAP
    //| if (folds == 1) {
    //|     return 2;
    //| }
    if (folds == 0) {
        return 1;
    }
    // END GAP
    return 2 * layers(folds - 1);
}

int main(void) {
    int folds = 0;
    if (scanf("%d", &folds) != 1) {
        return 0;
    }
    printf("%d\n", layers(folds));
    return 0;
}

// INPUT
// 3
// OUTPUT
// 8
// INPUT
// 0
// OUTPUT
// 1
// INPUT
// 1
// OUTPUT
// 2
// INPUT
// 30
// OUTPUT
// 1073741824
// WHY
// From 0 the calls went to -1, -2 and onwards, away from the base case, until
// the stack was full. Make the base case the smallest input that is allowed.
// One fold then needs no case of its own.
