// format: 1
// kind: fix
// step: 3
// title: An error on a line that is right
//
// The compiler refuses this, though the calculation is as it should be. The
// program should print
//
//     A week has 168 hours.

#include <stdio.h>

#define DAYS_IN_WEEK 7
// BEGIN GAP
//| #define HOURS_IN_DAY 24;
#define HOURS_IN_DAY 24
// END GAP

int main(void) {
    printf("A week has %d hours.\n", DAYS_IN_WEEK * HOURS_IN_DAY);
    return 0;
}

// OUTPUT
// A week has 168 hours.
// WHY
// Everything after a constant's name is pasted, and that included the
// semicolon. It landed inside printf's parentheses. When an error mentions a
// constant, read its #define as well as the line that uses it.
