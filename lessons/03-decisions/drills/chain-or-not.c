// format: 1
// kind: predict
// step: 3
// title: A chain, and two loose ifs
//
// The two functions differ by one `else`. What does this print?

#include <stdio.h>

int chained(int total) {
    if (total >= 50) {
        total = total - 5;
    } else if (total >= 100) {
        total = total - 20;
    }
    return total;
}

int loose(int total) {
    if (total >= 50) {
        total = total - 5;
    }
    if (total >= 100) {
        total = total - 20;
    }
    return total;
}

int main(void) {
    printf("%d %d\n", chained(120), loose(120));
    printf("%d %d\n", chained(100), loose(100));
    return 0;
}

// OUTPUT
// 115 95
// 95 95
// WHY
// A chain stops at its first true condition, so this one can never give the
// larger discount. Separate ifs are all tried, each with the values as they are
// by then. 100 had become 95 before the second test saw it.
