// format: 1
// kind: write
// step: 5
// title: Days to go
//
// Write a whole program. Put 100 in a variable, for the days until the
// holidays. Let C work out the whole weeks in that and the days left over, and
// print
//
//     100 days: 14 weeks and 2 days

// BEGIN GAP
#include <stdio.h>

int main(void) {
    int days = 100;
    printf("%d days: %d weeks and %d days\n", days, days / 7, days % 7);
    return 0;
}
// END GAP

// OUTPUT
// 100 days: 14 weeks and 2 days
// WHY
// `/` and `%` are the two halves of one division. If all three numbers come
// from the variable, then changing the 100 is all that it takes to answer for
// another date. Try it, and see whether yours does.
