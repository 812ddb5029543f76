// format: 1
// kind: order
// step: 2
// title: The frame of a program
//
// Build a whole program that prints
//
//     Good morning!

// BEGIN GAP
//| print("Good morning!\n");
#include <stdio.h>
int main(void) {
    printf("Good morning!\n");
    return 0;
}
// END GAP

// OUTPUT
// Good morning!
// WHY
// The #include comes first, so that the compiler knows printf before it meets
// the call. The statements go between main's braces, with `return 0;` last. C
// has no function called `print`: a name must be exact.
