// format: 1
// kind: predict
// step: 10
// title: Sums with letters
//
// You need not know any character's code for this, only that the codes run in
// order. What does it print?

#include <stdio.h>

int main(void) {
    char seat = 'D';
    printf("%c\n", seat - 1);
    printf("%d\n", seat - 'A');
    printf("%c\n", seat - 'A' + 'a');

    char digit = '7';
    printf("%d\n", (digit - '0') * 2);
    return 0;
}

// OUTPUT
// C
// 3
// d
// 14
// WHY
// Taking one character from another gives the distance between them: D is 3
// after A, and 3 after a is d. In the same way, taking '0' from the character
// '7' gives the number 7. The placeholder decides whether you see a character
// or a number.
