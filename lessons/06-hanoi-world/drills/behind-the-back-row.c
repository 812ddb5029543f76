// format: 1
// kind: fix
// step: 8
// title: Behind the back row
//
// `has_one_behind` tells whether somebody sits right behind a seat, in the next
// row. Nobody sits behind the back row. The program should print
//
//     row 0: 0
//     row 1: 1
//     row 2: 0

#include <stdbool.h>
#include <stdio.h>

#define ROWS 3
#define SEATS 2
#define FREE 0
#define TAKEN 1

bool has_one_behind(int hall[][SEATS], int row, int seat) {
    // BEGIN GAP
    //| return hall[row + 1][seat] == TAKEN;
    return row + 1 < ROWS && hall[row + 1][seat] == TAKEN;
    // END GAP
}

int main(void) {
    int hall[ROWS][SEATS] = {
        {TAKEN, FREE},
        {FREE, TAKEN},
        {TAKEN, FREE},
    };
    for (int row = 0; row < ROWS; row++) {
        printf("row %d: %d\n", row, has_one_behind(hall, row, 0));
    }
    return 0;
}

// OUTPUT
// row 0: 0
// row 1: 1
// row 2: 0
// WHY
// Whenever you look at a neighbour, some cell is on the edge and has none. Test
// the index first, on the left of the &&, so that the table is not touched when
// the test fails. Looking under an empty tower is the same mistake.
