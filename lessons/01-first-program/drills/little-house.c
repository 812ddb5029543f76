// format: 1
// kind: write
// step: 10
// title: A house, from nothing
//
// Write a whole program, frame and all, that prints this house and its tree.
// The H and the left wall are in the first column, and the tree is in the
// eighth.
//
//     HOME
//       /\   @
//      /  \  |
//     |____|_|

// BEGIN GAP
#include <stdio.h>

int main(void) {
    printf("HOME\n");
    printf("  /\\   @\n");
    printf(" /  \\  |\n");
    printf("|____|_|\n");
    return 0;
}
// END GAP

// OUTPUT
// HOME
//   /\   @
//  /  \  |
// |____|_|
// WHY
// With one printf for each row, the picture shows in the code, and a space too
// many is easy to see. Only the escapes spoil it: \\ is two characters in the
// code and one on the screen. Your first tasks draw the towers in the same way.
