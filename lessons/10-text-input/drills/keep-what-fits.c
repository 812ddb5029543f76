// format: 1
// kind: write
// step: 12
// title: Keep what fits, and read the rest
//
// Write read_start. It takes one whole line from the input, newline included,
// and stores as much of its start as fits in an array of `size` chars, as a
// string with no newline. For the lines "September", "May" and "June" the
// program prints
//     [Sep][May][Jun]
// If the input has ended, the string is empty.

#include <stdio.h>

void read_start(char start[], size_t size) {
    // BEGIN GAP
    //| // TODO: read to the end of the line, and store only what has a place.
    //| // The line below only stands in for your code. Replace it.
    //| start[0] = '\0';
    size_t stored = 0;
    int next = getchar();
    while (next != '\n' && next != EOF) {
        if (stored < size - 1) {
            start[stored] = (char)next;
            stored++;
        }
        next = getchar();
    }
    start[stored] = '\0';
    // END GAP
}

int main(void) {
    for (int i = 0; i < 3; i++) {
        char month[4];
        read_start(month, sizeof month);
        printf("[%s]", month);
    }
    printf("\n");
    return 0;
}

// INPUT
// September
// May
// June
// OUTPUT
// [Sep][May][Jun]
// INPUT
// Ju
//
// October
// OUTPUT
// [Ju][][Oct]
// INPUT
// December
// OUTPUT
// [Dec][][]
// WHY
// A full array changes what the loop stores, and never what it reads. Had it
// stopped there, "tember" would have been taken for the next line. This is most
// of read_line, which also has to report what happened.
