// format: 1
// kind: predict
// step: 7
// title: A tree of calls
//
// You climb stairs one or two at a time, and `ways` counts the ways to the top.
// Draw the tree of calls, and finish each left branch before you begin the
// right one. What does this print?

#include <stdio.h>

int ways(int stairs) {
    printf("%d\n", stairs);
    if (stairs <= 1) {
        return 1;
    }
    int after_one = ways(stairs - 1);
    int after_two = ways(stairs - 2);
    return after_one + after_two;
}

int main(void) {
    printf("ways: %d\n", ways(3));
    return 0;
}

// OUTPUT
// 3
// 2
// 1
// 0
// 1
// ways: 3
// WHY
// ways(3) calls ways(2), which makes both of its own calls, for 1 and for 0,
// before it returns. Only then does ways(3) make its second call, for 1. Three
// calls reached the base case, and each of them is one way up.
