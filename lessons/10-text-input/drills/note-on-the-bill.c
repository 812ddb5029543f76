// format: 1
// kind: fix
// step: 1
// title: A note in the wrong place
//
// The program reads a quantity and a price. Its standard output goes to a till,
// and must be one line: for 3 and 40,
//     Total: 120
// The programmer's note is spoiling that. Send the note where a person can
// still see it and the till cannot.

#include <stdio.h>

int main(void) {
    int quantity = 0;
    int price = 0;
    if (scanf("%d %d", &quantity, &price) != 2) {
        return 0;
    }
    // BEGIN GAP
    //| printf("note: quantity is %d\n", quantity);
    fprintf(stderr, "note: quantity is %d\n", quantity);
    // END GAP
    printf("Total: %d\n", quantity * price);
    return 0;
}

// INPUT
// 3 40
// OUTPUT
// Total: 120
// INPUT
// 12 5
// OUTPUT
// Total: 60
// WHY
// stdout and stderr both reach the screen, but they are separate streams.
// Whatever takes a program's output, be it a till, a file or a test, gets
// stdout alone. So answers go there, and notes and complaints go to stderr.
