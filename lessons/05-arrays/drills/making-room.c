// format: 1
// kind: predict
// step: 8
// title: Making room in a queue
//
// The author wanted to move everyone one place along. Redraw the array after
// each round. What does this really print?

#include <stdio.h>

int main(void) {
    int queue[4] = {5, 6, 7, 0};
    for (size_t i = 1; i < 4; i++) {
        queue[i] = queue[i - 1];
    }
    printf("%d %d %d %d\n", queue[0], queue[1], queue[2], queue[3]);
    return 0;
}

// OUTPUT
// 5 5 5 5
// WHY
// The first round wipes out the 6 before it has been moved, and every later
// round copies the copy. To move elements towards the end, start at the end, so
// that each box is read before it is overwritten.
