// format: 1
// kind: order
// step: 3
// title: Ask, check, use, give back
//
// print_rule prints a line of `width` dashes, which it builds in a block that
// is just large enough. The program should print
//     ---
//     --------

#include <stdio.h>
#include <stdlib.h>

// Makes `text` a string of `width` dashes.
void fill_with_dashes(char text[], size_t width) {
    for (size_t i = 0; i < width; i++) {
        text[i] = '-';
    }
    text[width] = '\0';
}

void print_rule(size_t width) {
    // BEGIN GAP
    //| char *rule = malloc(width);
    char *rule = malloc(width + 1);
    if (rule != NULL) {
        fill_with_dashes(rule, width);
        printf("%s\n", rule);
        free(rule);
    }
    // END GAP
}

int main(void) {
    print_rule(3);
    print_rule(8);
    return 0;
}

// OUTPUT
// ---
// --------
// WHY
// Ask for the block, check that you got it, use it, and give it back last of
// all. A char is one byte, so no sizeof is needed. But a string on the heap
// needs a box for its terminator like any other.
