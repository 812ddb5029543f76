// format: 1
// kind: write
// step: 5
// title: Fair shares
//
// Finish `shares_evenly`. It returns true if the sweets can be shared among the
// children with none left over, and false if not. There is at least one child.
// Can you do it with no `if`?

#include <stdbool.h>
#include <stdio.h>

bool shares_evenly(int sweets, int children) {
    // BEGIN GAP
    //| // TODO: return whether nothing is left over.
    //| return false;
    return sweets % children == 0;
    // END GAP
}

int main(void) {
    printf("12 among 4: %d\n", shares_evenly(12, 4));
    printf("13 among 4: %d\n", shares_evenly(13, 4));
    printf("3 among 6: %d\n", shares_evenly(3, 6));
    printf("0 among 5: %d\n", shares_evenly(0, 5));
    return 0;
}

// OUTPUT
// 12 among 4: 1
// 13 among 4: 0
// 3 among 6: 0
// 0 among 5: 1
// WHY
// A comparison is already true or false, so it can be returned as it stands. An
// `if` that returns true, with an `else` that returns false, says the same in
// five lines.
