// format: 1
// kind: predict
// step: 3
// title: One is copied, and one is not
//
// The function changes both of its parameters. Which change does main see?
// Write down what this prints.

#include <stdio.h>

void sell(int shelves[], int sold) {
    shelves[0] -= sold;
    sold = 0;
    shelves[1] -= sold;
}

int main(void) {
    int shelves[2] = {10, 20};
    int sold = 3;
    sell(shelves, sold);
    sell(shelves, sold);
    printf("%d %d %d\n", shelves[0], shelves[1], sold);
    return 0;
}

// OUTPUT
// 4 20 3
// WHY
// The function works on main's own array, so the first shelf loses 3 in each
// call. But `sold` is an int, and is copied. Setting the copy to 0 spares the
// second shelf, and leaves main's 3 ready for the next call.
