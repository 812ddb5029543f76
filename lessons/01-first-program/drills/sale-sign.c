// format: 1
// kind: write
// step: 7
// title: A sign for the shop window
//
// Print this sign. Its first character is a backslash, with no space before it.
//
//     \ SALE /
//     20% off all "Comet" kites

#include <stdio.h>

int main(void) {
    // BEGIN GAP
    //| // TODO: print the two lines of the sign.
    printf("\\ SALE /\n");
    printf("20%% off all \"Comet\" kites\n");
    // END GAP
    return 0;
}

// OUTPUT
// \ SALE /
// 20% off all "Comet" kites
// WHY
// Three characters cannot stand for themselves in printf's string. A backslash
// would begin an escape, a quotation mark would end the string, and printf has
// its own use for %. So they are written \\, \" and %%.
