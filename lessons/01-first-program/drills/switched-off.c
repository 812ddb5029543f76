// format: 1
// kind: predict
// step: 4
// title: Switched off
//
// Some of this recipe is in comments. What is left to be printed?

#include <stdio.h>

int main(void) {
    printf("flour\n"); // printf("sugar\n");
    /* printf("salt\n");
    printf("pepper\n"); */
    printf("milk // cold\n");
    // The next line is important.
    printf("eggs\n");
    return 0;
}

// OUTPUT
// flour
// milk // cold
// eggs
// WHY
// A // comment stops at the end of its line, and a /* comment runs on to its
// */, however many lines away that is. Between quotation marks neither begins a
// comment: there they are characters like any others.
