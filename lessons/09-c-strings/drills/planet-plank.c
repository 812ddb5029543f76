// format: 1
// kind: predict
// step: 1
// title: Where the string ends
//
// Draw the eight boxes of `word`, and keep them up to date. What does this
// print?

#include <stdio.h>

int main(void) {
    char word[8] = "planet";
    word[4] = '\0';
    printf("[%s]\n", word);

    word[4] = 'k';
    printf("[%s]\n", word);

    word[5] = '\0';
    word[0] = 'b';
    printf("[%s]\n", word);

    word[0] = '\0';
    printf("[%s]\n", word);
    return 0;
}

// OUTPUT
// [plan]
// [plankt]
// [blank]
// []
// WHY
// A terminator ends the string, and erases nothing after it. So when the k
// replaced the terminator in box 4, the old t in box 5 was part of the string
// again. A terminator in box 0 makes the empty string, whatever the other boxes
// hold.
