// format: 1
// kind: write
// step: 8
// title: Down to the ground and up again
//
// A lift goes down from floor `top` to floor 0, and up again. Write store_trip,
// which stores the floors that it passes and returns how many there are. A trip
// from 2 is a 2, then a whole trip from 1, then a 2. The program reads `top`,
// from 0 to 9, and for 2 it prints
//     [2][1][0][1][2]

#include <stdio.h>

int store_trip(int top, int floors[]) {
    // BEGIN GAP
    //| // TODO: store top, then the smaller trip after it, then top again.
    //| return 0;
    floors[0] = top;
    if (top == 0) {
        return 1;
    }
    int count = 1 + store_trip(top - 1, &floors[1]);
    floors[count] = top;
    return count + 1;
    // END GAP
}

int main(void) {
    int top = 0;
    if (scanf("%d", &top) != 1) {
        return 0;
    }
    int floors[19];
    int count = store_trip(top, floors);
    for (int i = 0; i < count; i++) {
        printf("[%d]", floors[i]);
    }
    printf("\n");
    return 0;
}

// INPUT
// 2
// OUTPUT
// [2][1][0][1][2]
// INPUT
// 0
// OUTPUT
// [0]
// INPUT
// 9
// OUTPUT
// [9][8][7][6][5][4][3][2][1][0][1][2][3][4][5][6][7][8][9]
// WHY
// Given &floors[1], the inner call writes after what you have stored, and takes
// that box for its own index 0. The count that it returns tells you where the
// free part begins. plan_pile joins its three stages in the same way.
