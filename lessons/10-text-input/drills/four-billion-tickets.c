// format: 1
// kind: fix
// step: 9
// title: Four billion tickets
//
// The program reads a line with a whole number on it. For 1 to 6 it prints,
// say,
//     Booked: 2
// and for any other number it prints Refused. But someone asked for 4294967298
// tickets, and got two.

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[64];
    if (fgets(line, sizeof line, stdin) == NULL) {
        return 0;
    }
    char *end = NULL;
    // BEGIN GAP
    //| int tickets = (int)strtoll(line, &end, 10);
    long long tickets = strtoll(line, &end, 10);
    // END GAP
    if (end == line || tickets < 1 || tickets > 6) {
        printf("Refused\n");
    } else {
        printf("Booked: %d\n", (int)tickets);
    }
    return 0;
}

// INPUT
// 6
// OUTPUT
// Booked: 6
// INPUT
// 4294967298
// OUTPUT
// Refused
// INPUT
// -4294967295
// OUTPUT
// Refused
// INPUT
// 99999999999999999999999
// OUTPUT
// Refused
// WHY
// The cast threw away all that did not fit in an int, and what was left looked
// like a good answer. Keep the number in a long long until its range has been
// checked. A long would not do everywhere: on some systems it is no wider than
// an int.
