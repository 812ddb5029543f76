// format: 1
// kind: predict
// step: 2
// title: It is only pasting
//
// Write each calculation out with the constants' text pasted in, and only then
// work it out. What does this print?

#include <stdio.h>

#define ADULTS 2
#define PEOPLE ADULTS + 3
#define PARTY (ADULTS + 3)

int main(void) {
    printf("%d %d\n", PEOPLE, PARTY);
    printf("%d %d\n", 10 * PEOPLE, 10 * PARTY);
    printf("%d %d\n", 20 - PEOPLE, 20 - PARTY);
    return 0;
}

// OUTPUT
// 5 5
// 23 50
// 21 15
// WHY
// A #define does no arithmetic. `10 * PEOPLE` becomes `10 * 2 + 3`, and `20 -
// PEOPLE` becomes `20 - 2 + 3`. Parentheses in the constant keep its
// calculation together wherever it lands.
