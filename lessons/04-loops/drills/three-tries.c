// format: 1
// kind: fix
// step: 12
// title: Three tries, gone at once
//
// The lock gives three tries at its code, 1234, with one on each line. A word
// should cost one try, but it costs all three. For the lines `oops` and `1234`
// it should print
//
//     Wrong.
//     Open.

#include <stdio.h>

void throw_line_away(void) {
    char next = ' ';
    while (next != '\n') {
        if (scanf("%c", &next) != 1) {
            return;
        }
    }
}

int main(void) {
    for (int i = 0; i < 3; i++) {
        int code = 0;
        int found = scanf("%d", &code);
        // BEGIN GAP
        throw_line_away();
        // END GAP
        if (found == 1 && code == 1234) {
            printf("Open.\n");
            return 0;
        }
        printf("Wrong.\n");
    }
    printf("Locked.\n");
    return 0;
}

// INPUT
// oops
// 1234
// OUTPUT
// Wrong.
// Open.
// INPUT
// 1111
// let me in
// 1234
// OUTPUT
// Wrong.
// Wrong.
// Open.
// INPUT
// a
// b
// c
// 1234
// OUTPUT
// Wrong.
// Wrong.
// Wrong.
// Locked.
// WHY
// scanf left the word unread, and met it again in each round. Throwing the rest
// of the line away after every try, good or bad, means that each round starts
// on a fresh line.
