// format: 1
// kind: predict
// step: 8
// title: A staircase of numbers
//
// The inner loop's condition depends on the outer loop's counter. What does
// this print?

#include <stdio.h>

int main(void) {
    for (int row = 1; row <= 3; row++) {
        for (int column = 0; column < row; column++) {
            printf("%d", row + column);
        }
        printf("|\n");
    }
    return 0;
}

// OUTPUT
// 1|
// 23|
// 345|
// WHY
// The inner loop starts again from 0 in every round of the outer one, and runs
// `row` times. The bar and the newline are outside it, so they come once for
// each row.
