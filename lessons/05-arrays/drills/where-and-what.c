// format: 1
// kind: predict
// step: 1
// title: Where, and what
//
// Draw the five boxes, and write each one's index above it. What does this
// print?

#include <stdio.h>

int main(void) {
    int stock[5] = {3, 8, 1};
    int i = 1;
    printf("%d %d\n", stock[i], stock[4]);
    printf("%d %d\n", stock[i + 1], stock[i] + 1);

    stock[stock[0]] = 6;
    printf("%d %d\n", stock[0], stock[3]);
    return 0;
}

// OUTPUT
// 8 0
// 1 9
// 3 6
// WHY
// Indexes start at 0, and the elements that the braces leave out are 0.
// Arithmetic inside the brackets chooses another box, while arithmetic outside
// them works on what is in the box. `stock[0]` is 3, so the assignment stores
// in `stock[3]`.
