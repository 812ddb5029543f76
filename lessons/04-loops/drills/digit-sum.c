// format: 1
// kind: order
// step: 4
// title: Adding up the digits
//
// `digit_sum` adds up the digits of a number that is 0 or more. For 1984 that
// is 1 + 9 + 8 + 4, or 22. Remember what `% 10` and `/ 10` do to a number.

#include <stdio.h>

int digit_sum(int number) {
    // BEGIN GAP
    //| sum = number % 10;
    int sum = 0;
    while (number > 0) {
        sum += number % 10;
        number /= 10;
    }
    return sum;
    // END GAP
}

int main(void) {
    printf("%d %d %d\n", digit_sum(1984), digit_sum(7), digit_sum(500));
    return 0;
}

// OUTPUT
// 22 7 5
// WHY
// The sum is made before the loop, added to inside it, and used after it. Each
// round must take the last digit before it drops that digit. With = in place of
// +=, each digit would replace the sum so far.
