// format: 1
// kind: write
// step: 6
// title: A table on its side
//
// Write a whole program that reads six whole numbers: a table of 2 rows and 3
// columns, row by row. It prints each column as a line, with a space between
// the two numbers. Given
//
//     1 2 3
//     4 5 6
//
// it prints
//
//     1 4
//     2 5
//     3 6

// BEGIN GAP
#include <stdio.h>

#define ROWS 2
#define COLUMNS 3

int main(void) {
    int table[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (scanf("%d", &table[row][column]) != 1) {
                return 0;
            }
        }
    }
    for (int column = 0; column < COLUMNS; column++) {
        printf("%d %d\n", table[0][column], table[1][column]);
    }
    return 0;
}
// END GAP

// INPUT
// 1 2 3
// 4 5 6
// OUTPUT
// 1 4
// 2 5
// 3 6
// INPUT
// 70 0 -2
// 8 15 8
// OUTPUT
// 70 8
// 0 15
// -2 8
// WHY
// A cell is an ordinary int, so scanf can fill it, with an & in front. The
// table is written in one order and read in another, yet the row is the first
// index both times. It is the loops that change, and never the brackets.
