// format: 1
// kind: fix
// step: 7
// title: One month late
//
// The program reads a month's number, from 1 for January to 12 for December,
// and prints its days: 28 for 2. For any other number it prints No such month.
// Its answers are for the wrong months.

#include <stdio.h>

#define MONTHS 12

int main(void) {
    const int days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int typed = 0;
    if (scanf("%d", &typed) != 1) {
        return 0;
    }
    // BEGIN GAP
    //| int month = typed;
    int month = typed - 1;
    // END GAP
    if (month < 0 || month >= MONTHS) {
        printf("No such month\n");
    } else {
        printf("%d\n", days[month]);
    }
    return 0;
}

// INPUT
// 2
// OUTPUT
// 28
// INPUT
// 12
// OUTPUT
// 31
// INPUT
// 0
// OUTPUT
// No such month
// INPUT
// 13
// OUTPUT
// No such month
// INPUT
// 1
// OUTPUT
// 31
// WHY
// People count months from 1, and an array counts from 0. Translate once, where
// the number comes in, and both the test and the index are right. Mending only
// the index would have left December refused.
