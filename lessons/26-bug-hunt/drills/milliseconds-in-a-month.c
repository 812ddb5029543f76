// format: 1
// kind: fix
// step: 3
// title: Too late to be wide
//
// The program reads a number of days, up to 100000, and prints the milliseconds
// in them: 86400000 for 1. The result is a long long, and yet 30 days overflow.

#include <stdio.h>
#include <stdlib.h>

static long long milliseconds_in(int days) {
    // BEGIN GAP
    //| long long total = days * 24 * 60 * 60 * 1000;
    long long total = (long long)days * 24 * 60 * 60 * 1000;
    // END GAP
    return total;
}

int main(void) {
    int days = 0;
    if (scanf("%d", &days) != 1) {
        return EXIT_FAILURE;
    }
    printf("%lld\n", milliseconds_in(days));
    return 0;
}

// INPUT
// 1
// OUTPUT
// 86400000
// INPUT
// 30
// OUTPUT
// 2592000000
// INPUT
// 100000
// OUTPUT
// 8640000000000
// WHY
// The type of a calculation comes from the numbers in it, and these were all
// ints. The overflow had happened before the result reached its wide variable.
// Make the first number a long long, and every step after it is one too.
