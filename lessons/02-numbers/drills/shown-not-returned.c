// format: 1
// kind: fix
// step: 7
// title: Shown, but not handed back
//
// `area` should give its answer to whoever calls it. The program should print
// only
//
//     The two rooms have 26 square metres.

#include <stdio.h>

int area(int length, int width) {
    // BEGIN GAP
    //| printf("%d\n", length * width);
    //| return 0;
    return length * width;
    // END GAP
}

int main(void) {
    int flat = area(5, 4) + area(3, 2);
    printf("The two rooms have %d square metres.\n", flat);
    return 0;
}

// OUTPUT
// The two rooms have 26 square metres.
// WHY
// printf puts a number on the screen, where the rest of the program cannot get
// at it. Only `return` hands a value to the caller. Here main added the two
// zeros that it was handed.
