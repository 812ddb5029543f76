// format: 1
// kind: fix
// step: 4
// title: An average above every mark
//
// The average of the marks 6, 9 and 12 is their total divided by 3. This should
// print
//
//     The average is 9.

#include <stdio.h>

int main(void) {
    int first = 6;
    int second = 9;
    int third = 12;
    // BEGIN GAP
    //| int average = first + second + third / 3;
    int average = (first + second + third) / 3;
    // END GAP
    printf("The average is %d.\n", average);
    return 0;
}

// OUTPUT
// The average is 9.
// WHY
// Division is done before addition, so only the third mark was divided: 6 + 9 +
// 4. On paper a long fraction bar groups the top for you. In C, parentheses
// must do it.
