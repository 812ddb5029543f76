// format: 1
// kind: write
// step: 8
// title: The tens digit
//
// Finish `tens_digit`, which returns the last digit but one of a number that is
// 0 or more. For 1984 that is 8, and for 7 it is 0. You need one `/` and one
// `%`.

#include <stdio.h>

int tens_digit(int number) {
    // BEGIN GAP
    //| // TODO: return the last digit but one.
    //| return -1;
    return number / 10 % 10;
    // END GAP
}

int main(void) {
    printf("1984: %d\n", tens_digit(1984));
    printf("52: %d\n", tens_digit(52));
    printf("7: %d\n", tens_digit(7));
    printf("609: %d\n", tens_digit(609));
    return 0;
}

// OUTPUT
// 1984: 8
// 52: 5
// 7: 0
// 609: 0
// WHY
// Dividing by 10 drops a number's last digit, and `% 10` keeps only its last
// digit. So 1984 becomes 198, and then 8. The other way round works too: `%
// 100` leaves 84, and `/ 10` makes that 8.
