// format: 1
// kind: order
// step: 3
// title: How many questions?
//
// The program counts the question marks in all of its input, and prints the
// number. For "Who? Me?" it prints 2.

#include <stdio.h>

int main(void) {
    int questions = 0;
    // BEGIN GAP
    //| while (next != '\n') {
    int next = getchar();
    while (next != EOF) {
        if (next == '?') {
            questions++;
        }
        next = getchar();
    }
    // END GAP
    printf("%d\n", questions);
    return 0;
}

// INPUT
// Who? Me?
// OUTPUT
// 2
// INPUT
// ?Que?
// Is it far?
// No.
// OUTPUT
// 3
// WHY
// Read once before the loop and again at its bottom, and every character is
// tested before it is used. A newline ends only one line. It is EOF that says
// that no more will come.
