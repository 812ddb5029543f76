// format: 1
// kind: predict
// step: 2
// title: The answers come back
//
// Write down one frame for each call, with its `number`. What does this print?

#include <stdio.h>

int digit_total(int number) {
    if (number == 0) {
        return 0;
    }
    int total = digit_total(number / 10) + number % 10;
    printf("%d gives %d\n", number, total);
    return total;
}

int main(void) {
    printf("answer %d\n", digit_total(472));
    return 0;
}

// OUTPUT
// 4 gives 4
// 47 gives 11
// 472 gives 13
// answer 13
// WHY
// The calls go down through 472, 47, 4 and 0, and none can print until the one
// that it made has returned. The base case returns before the printf. Then each
// frame adds its own last digit to the answer that it was handed.
