// format: 1
// kind: predict
// step: 5
// title: A small array for fgets
//
// The array has 5 boxes. How much does each call of fgets take? Write down what
// this prints.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    char piece[5];
    while (fgets(piece, sizeof piece, stdin) != NULL) {
        bool has_newline = strchr(piece, '\n') != NULL;
        printf("%zu %s\n", strlen(piece), has_newline ? "end" : "more");
    }
    return 0;
}

// INPUT
// ox
// giraffe
// lion
// OUTPUT
// 3 end
// 4 more
// 4 end
// 4 more
// 1 end
// WHY
// fgets takes at most 4 characters here, and a newline counts as one. So "ox\n"
// has length 3, and the giraffe comes as "gira" and "ffe\n". "lion" fills the
// array, which leaves its newline to be a piece of its own.
