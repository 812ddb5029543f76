// format: 1
// kind: fix
// step: 6
// title: The door stays shut
//
// The program reads one line. It should print Welcome if the line is exactly
// "open sesame", and Go away for any other. It sends everybody away.

#include <stdio.h>
#include <string.h>

int main(void) {
    char line[40];
    if (fgets(line, sizeof line, stdin) == NULL) {
        return 0;
    }
    // BEGIN GAP
    //| if (strcmp(line, "open sesame") == 0) {
    char *newline = strchr(line, '\n');
    if (newline != NULL) {
        *newline = '\0';
    }
    if (strcmp(line, "open sesame") == 0) {
        // END GAP
        printf("Welcome\n");
    } else {
        printf("Go away\n");
    }
    return 0;
}

// INPUT
// open sesame
// OUTPUT
// Welcome
// INPUT
// open barley
// OUTPUT
// Go away
// INPUT
// open sesame seeds
// OUTPUT
// Go away
// WHY
// fgets keeps the newline, so the array held "open sesame\n". A terminator put
// in its place removes it. Look for it first, since a long line, or the last
// line of a file, may have none.
