// format: 1
// kind: write
// step: 6
// title: The average mark
//
// Write a whole program that reads whole numbers until there are no more. It
// prints one line: their average to one decimal place, or `no marks` if there
// were none. For `7 8 8 10 4` it prints
//
//     7.4
//
// Even when there are no marks, main returns 0.

// BEGIN GAP
#include <stdio.h>

int main(void) {
    int sum = 0;
    int count = 0;
    int mark = 0;
    while (scanf("%d", &mark) == 1) {
        sum += mark;
        count++;
    }
    if (count == 0) {
        printf("no marks\n");
    } else {
        printf("%.1f\n", (double)sum / count);
    }
    return 0;
}
// END GAP

// INPUT
// 7 8 8 10 4
// OUTPUT
// 7.4
// INPUT
// 5 0
// OUTPUT
// 2.5
// INPUT
// 9
// OUTPUT
// 9.0
// INPUT
// none
// OUTPUT
// no marks
// WHY
// An average needs two running values, a sum and a count, and one division
// after the loop. That division has two traps: the count may be 0, and an int
// divided by an int loses its fraction.
