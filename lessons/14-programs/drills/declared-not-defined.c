// format: 1
// kind: fix
// step: 4
// title: A complaint from the linker
//
// This file compiles, but it cannot be linked. Read the message, and repair the
// program, so that it prints
//     5 miles is 8 km

#include <stdio.h>

// What a header would declare.
int to_kilometres(int miles);

int main(void) {
    printf("5 miles is %d km\n", to_kilometres(5));
    return 0;
}

// BEGIN GAP
//| int to_kilometers(int miles) {
int to_kilometres(int miles) {
    // END GAP
    return miles * 8 / 5;
}

// OUTPUT
// 5 miles is 8 km
// WHY
// The declaration satisfied the compiler, which left a hole for the linker to
// fill. But the function that was defined had another spelling, so nothing
// filled it. "Undefined reference" means that a definition is missing, and no
// #include will cure it.
