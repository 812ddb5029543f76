// format: 1
// kind: fix
// step: 8
// title: No such file
//
// The compiler refuses this program. Read its first error, and mend the line
// that it names. The program should print
//
//     Lights, camera, action!

// BEGIN GAP
//| #include <studio.h>
#include <stdio.h>
// END GAP

int main(void) {
    printf("Lights, camera, action!\n");
    return 0;
}

// OUTPUT
// Lights, camera, action!
// WHY
// The name is stdio, from "standard input and output", and has no u in it. The
// compiler never guesses what you meant. When it says that something does not
// exist, check the spelling first, letter by letter.
