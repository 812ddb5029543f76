// format: 1
// kind: fix
// step: 12
// title: The bank that lost some cents
//
// An account holds 7654321.09, and 0.10 is paid in. The arithmetic here is
// right, and the answer is not. It should be
//
//     Balance: 7654321.19

#include <stdio.h>

int main(void) {
    // BEGIN GAP
    //| float balance = 7654321.09;
    double balance = 7654321.09;
    // END GAP
    balance = balance + 0.10;
    printf("Balance: %.2f\n", balance);
    return 0;
}

// OUTPUT
// Balance: 7654321.19
// WHY
// A float keeps about 7 digits, and this amount has 9, so the cents were gone
// as soon as it was stored. A double keeps about 15. Real banks take no chances
// with either, and count whole cents.
