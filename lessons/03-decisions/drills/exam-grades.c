// format: 1
// kind: order
// step: 4
// title: Grades, by returning early
//
// A mark of 90 or more is an A. Otherwise 50 or more is a B, and anything less
// is an F.

#include <stdio.h>

char grade_for(int mark) {
    // BEGIN GAP
    //| if (mark > 50) {
    if (mark >= 90) {
        return 'A';
    }
    if (mark >= 50) {
        return 'B';
    }
    return 'F';
    // END GAP
}

int main(void) {
    printf("95 %c, 90 %c\n", grade_for(95), grade_for(90));
    printf("89 %c, 50 %c\n", grade_for(89), grade_for(50));
    printf("49 %c\n", grade_for(49));
    return 0;
}

// OUTPUT
// 95 A, 90 A
// 89 B, 50 B
// 49 F
// WHY
// A mark of 95 passes both tests, so the harder test must come first. Whatever
// gets past both has only one grade left, and needs no test. "50 or more"
// includes 50, which `>` leaves out.
