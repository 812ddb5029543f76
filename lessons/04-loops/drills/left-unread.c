// format: 1
// kind: predict
// step: 11
// title: What is left unread
//
// Keep a finger on the input, at the first character that has not been read
// yet. What does this print?

#include <stdio.h>

int main(void) {
    int number = 0;
    char letter = '?';
    for (int i = 0; i < 2; i++) {
        int found = scanf("%d", &number);
        printf("%d %d\n", found, number);
    }
    if (scanf("%c", &letter) == 1 && scanf("%d", &number) == 1) {
        printf("%c %d\n", letter, number);
    }
    return 0;
}

// INPUT
// 4x6
// OUTPUT
// 1 4
// 0 4
// x 6
// WHY
// The first %d reads the 4 and stops at the x. The second cannot use the x, so
// it returns 0 and moves nothing. Only %c, which takes any character, gets the
// x out of the way, and then the 6 can be read.
