// format: 1
// kind: predict
// step: 1
// title: Column by column
//
// Write both numbers in binary first. What does this print?

#include <stdio.h>

int main(void) {
    unsigned a = 13;
    unsigned b = 6;
    printf("%u\n", a & b);
    printf("%u\n", a | b);
    printf("%u\n", a ^ b);
    printf("%u %u\n", a >> 1, b << 2);
    printf("%d\n", a && b);
    return 0;
}

// OUTPUT
// 4
// 15
// 11
// 6 24
// 1
// WHY
// 13 is 1101 and 6 is 0110, so AND gives 0100, OR 1111 and XOR 1011. Shifting
// right halves a number and drops its last bit, and two places left makes it
// four times as large. && looks at no columns: it asks only whether both
// numbers are other than 0.
