// format: 1
// kind: fix
// step: 4
// title: Measured in the wrong place
//
// `total` should add up every price in the array that it is given. You may
// change what it is given. The program should print
//
//     11 and 34

#include <stdio.h>

// BEGIN GAP
//| int total(const int prices[]) {
//|     size_t length = sizeof prices / sizeof prices[0];
int total(const int prices[], size_t length) {
    // END GAP
    int sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum += prices[i];
    }
    return sum;
}

int main(void) {
    int lunch[3] = {6, 2, 3};
    int dinner[5] = {7, 15, 4, 6, 2};
    // BEGIN GAP
    //| printf("%d and %d\n", total(lunch), total(dinner));
    printf("%d and %d\n", total(lunch, 3), total(dinner, 5));
    // END GAP
    return 0;
}

// OUTPUT
// 11 and 34
// WHY
// A function is told only where an array begins. `sizeof` on the parameter
// measures that note of the place, which is the same size for every array. The
// length is known where the array is declared, and must be passed along from
// there.
