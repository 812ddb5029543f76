// format: 1
// kind: predict
// step: 7
// title: Down one column
//
// One index stands still while the other moves. What does this print?

#include <stdio.h>

#define SHELVES 2

int empty_out(int store[][SHELVES], int rows, int shelf) {
    int taken = 0;
    for (int row = 0; row < rows; row++) {
        taken += store[row][shelf];
        store[row][shelf] = 0;
    }
    return taken;
}

int main(void) {
    int store[3][SHELVES] = {
        {1, 2},
        {3, 4},
        {5, 6},
    };
    printf("%d\n", empty_out(store, 2, 1));
    printf("%d\n", empty_out(store, 3, 1));
    printf("%d\n", empty_out(store, 3, 0));
    return 0;
}

// OUTPUT
// 6
// 6
// 9
// WHY
// The first call is told of only two rows, so it takes the 2 and the 4. It
// works on main's own table, and the second call finds those cells empty, with
// only the 6 left. Column 0 has not been touched until the third.
