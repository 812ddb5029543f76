// format: 1
// kind: fix
// step: 2
// title: A day with a tail
//
// The program reads a day of the month, from 1 to 31. It should replace the
// text in `label` with that day as two digits, and print it. For 7 it should
// print
//     Day: 07
// but something else comes out as well. Repair write_day.

#include <stdio.h>

void write_day(char text[], int day) {
    text[0] = (char)('0' + day / 10);
    // BEGIN GAP
    //| text[1] = (char)('0' + day % 10);
    text[1] = (char)('0' + day % 10);
    text[2] = '\0';
    // END GAP
}

int main(void) {
    char label[] = "unknown";
    int day = 0;
    if (scanf("%d", &day) != 1) {
        return 0;
    }
    write_day(label, day);
    printf("Day: %s\n", label);
    return 0;
}

// INPUT
// 7
// OUTPUT
// Day: 07
// INPUT
// 30
// OUTPUT
// Day: 30
// WHY
// Storing two characters does not make a string of length 2. printf went on
// through what was left of "unknown", as far as the old terminator. When you
// fill the boxes one at a time, the last thing to store is '\0'.
