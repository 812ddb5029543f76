// format: 1
// kind: predict
// step: 1
// title: Which cases notice the bug?
//
// `larger` has a bug. `check` is a small stand-in for an assertion, which
// prints its verdict and carries on. What does this print?

#include <stdbool.h>
#include <stdio.h>

static int larger(int a, int b) {
    int best = 0;
    if (a > best) {
        best = a;
    }
    if (b > best) {
        best = b;
    }
    return best;
}

static void check(bool claim) {
    printf("%s\n", claim ? "pass" : "FAIL");
}

int main(void) {
    check(larger(3, 8) == 8);
    check(larger(-3, 8) == 8);
    check(larger(-3, -8) == -3);
    check(larger(0, -8) == 0);
    check(larger(-3, -8) >= -3);
    return 0;
}

// OUTPUT
// pass
// pass
// FAIL
// pass
// pass
// WHY
// The bug shows only when both numbers are negative, so three sensible cases
// pass. The last has the right input, but claims too little: the wrong answer,
// 0, satisfies it. To catch a bug, a test needs both the input and an exact
// claim.
