// format: 1
// kind: predict
// step: 1
// title: Row, then column
//
// This table holds a shop's sales: a row for each of two weeks, and a column
// for each of three days. What does the program print?

#include <stdio.h>

int main(void) {
    int sales[2][3] = {
        {4, 7, 1},
        {9, 2, 5},
    };
    printf("%d %d\n", sales[0][1], sales[1][0]);

    sales[1][1] = sales[0][2] + sales[1][2];
    printf("%d %d %d\n", sales[1][0], sales[1][1], sales[1][2]);
    return 0;
}

// OUTPUT
// 7 9
// 9 6 5
// WHY
// The first index picks a row, and the second picks a cell in it. Both count
// from 0. So [0][1] is along the top row, and [1][0] is down the left side.
