// format: 1
// kind: write
// step: 9
// title: A title in the middle
//
// Write print_centred. It prints `title` in the middle of `width` characters,
// with `fill` on both sides, and no newline. The title always fits, and leaves
// an even number of places. The program should print
//     [***MENU***][--tea--][soup]

#include <stdio.h>
#include <string.h>

void print_run(char mark, int count) {
    for (int i = 0; i < count; i++) {
        putchar(mark);
    }
}

void print_centred(const char title[], int width, char fill) {
    // BEGIN GAP
    //| // TODO: print a margin, the title, and a margin.
    int margin = (width - (int)strlen(title)) / 2;
    print_run(fill, margin);
    printf("%s", title);
    print_run(fill, margin);
    // END GAP
}

int main(void) {
    printf("[");
    print_centred("MENU", 10, '*');
    printf("][");
    print_centred("tea", 7, '-');
    printf("][");
    print_centred("soup", 4, '=');
    printf("]\n");
    return 0;
}

// OUTPUT
// [***MENU***][--tea--][soup]
// WHY
// What the title leaves of the width is shared between the two margins. With a
// helper for runs, the function needs no loop of its own. draw_cell can have
// the same shape, with a third run in place of the title.
