// format: 1
// kind: predict
// step: 2
// title: The arrow, or the box?
//
// For each assignment, decide first whether it moves an arrow or changes a box.
// What does this print?

#include <stdio.h>

int main(void) {
    int tea = 3;
    int milk = 8;
    int *cup = &tea;
    int *jug = cup;
    int before = *cup;

    cup = &milk;
    *cup += 1;
    *jug = *cup + 10;
    printf("%d %d %d\n", tea, milk, before);
    return 0;
}

// OUTPUT
// 19 9 3
// WHY
// `jug` was given a copy of the address in `cup`, so it points to `tea`, and
// stays there when `cup` moves on. `before` was given a copy of the number.
// Only the two lines that begin with a star change a box.
