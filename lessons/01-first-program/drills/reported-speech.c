// format: 1
// kind: fix
// step: 9
// title: The string that ended early
//
// The compiler asks for a parenthesis here, but none is missing. Look at what
// comes just before the place where it stops. The program should print
//
//     The door creaked.
//     A voice said "come in" and coughed.

#include <stdio.h>

int main(void) {
    printf("The door creaked.\n");
    // BEGIN GAP
    //| printf("A voice said "come in" and coughed.\n");
    printf("A voice said \"come in\" and coughed.\n");
    // END GAP
    return 0;
}

// OUTPUT
// The door creaked.
// A voice said "come in" and coughed.
// WHY
// The quotation mark before `come` ended the string, so the compiler expected
// the call to end too. An error shows where the compiler became puzzled. The
// slip itself is there or a little earlier, and may not be the one that the
// message names.
