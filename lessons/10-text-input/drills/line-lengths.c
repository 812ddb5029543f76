// format: 1
// kind: write
// step: 11
// title: The length of every line
//
// Write a whole program. For each line of its input it prints that line's
// length, without the newline, on a line of its own. For the three lines "tea",
// "" and "hot milk" it prints 3, 0 and 8. A line can be of any length, and
// every line ends with a newline. You need no array.

// BEGIN GAP
#include <stdio.h>

int main(void) {
    int length = 0;
    int next = getchar();
    while (next != EOF) {
        if (next == '\n') {
            printf("%d\n", length);
            length = 0;
        } else {
            length++;
        }
        next = getchar();
    }
    return 0;
}
// END GAP

// INPUT
// tea
//
// hot milk
// OUTPUT
// 3
// 0
// 8
// INPUT
// a line may be far longer than any array that you thought of making for it
// x
// OUTPUT
// 73
// 1
// WHY
// A character can be counted without being stored, so no line is too long for
// this program. The newline is the signal to report and to start again from 0.
// read_line can find out in the same way whether a line fits.
