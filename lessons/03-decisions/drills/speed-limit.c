// format: 1
// kind: predict
// step: 1
// title: Exactly at the limit
//
// The second car is doing exactly 50. What does this print?

#include <stdio.h>

void watch(int speed) {
    if (speed > 50) {
        printf("fine ");
    } else {
        printf("wave ");
    }
    if (speed >= 50) {
        printf("photo ");
    }
    printf("%d\n", speed);
}

int main(void) {
    watch(49);
    watch(50);
    watch(51);
    return 0;
}

// OUTPUT
// wave 49
// wave photo 50
// fine photo 51
// WHY
// `>` and `>=` differ for one value only, the one where the two sides are
// equal. An `if` with an `else` runs exactly one of its blocks, and an `if`
// alone may run none. The last printf is in no block, so it always runs.
