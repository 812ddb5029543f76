// format: 1
// kind: write
// step: 6
// title: Two answers from one call
//
// There are 12 inches in a foot. Finish `split_height`, which gives its caller
// both the whole feet and the inches left over: 5 and 10, for 70 inches.

#include <stdio.h>

void split_height(int height, int *feet, int *inches) {
    // BEGIN GAP
    //| // TODO: store the two answers in the caller's variables.
    *feet = height / 12;
    *inches = height % 12;
    // END GAP
}

int main(void) {
    int height = 0;
    while (scanf("%d", &height) == 1) {
        int feet = -1;
        int inches = -1;
        split_height(height, &feet, &inches);
        printf("%d is %d ft %d in\n", height, feet, inches);
    }
    return 0;
}

// INPUT
// 70
// OUTPUT
// 70 is 5 ft 10 in
// INPUT
// 72 11 59
// OUTPUT
// 72 is 6 ft 0 in
// 11 is 0 ft 11 in
// 59 is 4 ft 11 in
// WHY
// A function can return only one value, but it can fill as many boxes as it is
// given addresses. The caller makes the boxes and says where they are, with &.
// The function stores in them, with *.
