// format: 1
// kind: fix
// step: 7
// title: A program from an old book
//
// This program reads the name of a town, and prints as much of it as fits on a
// sign of 9 characters, in brackets: [York] for York, and [Stratford] for
// Stratford upon Avon. It comes from an old book, and calls a function that C
// no longer has. Bring it up to date.

#include <stdio.h>
#include <string.h>

int main(void) {
    char town[10];
    // BEGIN GAP
    //| if (gets(town) == NULL) {
    if (fgets(town, sizeof town, stdin) == NULL) {
        // END GAP
        return 0;
    }
    char *newline = strchr(town, '\n');
    if (newline != NULL) {
        *newline = '\0';
    }
    printf("[%s]\n", town);
    return 0;
}

// INPUT
// York
// OUTPUT
// [York]
// INPUT
// Stratford upon Avon
// OUTPUT
// [Stratford]
// INPUT
// St Ives
// OUTPUT
// [St Ives]
// WHY
// gets is not told the size of the array, so nothing can stop a long line from
// running off its end. fgets is told, and takes at most one character fewer
// than that. Unlike gets it keeps the newline, which the lines after it remove.
