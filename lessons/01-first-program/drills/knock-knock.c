// format: 1
// kind: predict
// step: 1
// title: Knock, knock
//
// Follow the statements from the top down, as the computer will. What does this
// print?

#include <stdio.h>

int main(void) {
    printf("Knock, knock.\n");
    printf("Who is there?\n");
    return 0;
    printf("Nobody.\n");
}

// OUTPUT
// Knock, knock.
// Who is there?
// WHY
// Statements run in order, and `return 0;` ends main there and then. The third
// printf is good C, so the compiler accepts it, but the program never gets that
// far.
