// format: 1
// kind: predict
// step: 2
// title: What scanf leaves behind
//
// Write the input down as a queue, and cross off what each scanf takes.
// Remember that scanf returns how many values it stored. What does this print?

#include <stdio.h>

int main(void) {
    int first = 0;
    int second = 0;
    char letter = '?';

    int stored = scanf("%d", &first);
    printf("stored %d: %d\n", stored, first);
    stored = scanf("%d", &second);
    printf("stored %d: %d\n", stored, second);
    stored = scanf("%c", &letter);
    printf("stored %d: %c\n", stored, letter);
    return 0;
}

// INPUT
// 12kg
// 7
// OUTPUT
// stored 1: 12
// stored 0: 0
// stored 1: k
// WHY
// The first %d took 12 and stopped at the k. The second refused the k, stored
// nothing and left it in the queue, so the 7 on the next line was never
// reached. %c takes whatever comes next, and that was still the k.
