// format: 1
// kind: fix
// step: 1
// title: A year in the far future
//
// to_number is given a string of one to four digits. Repair it, so that the
// program prints
//     7 40 1969

#include <stdio.h>

static int to_number(const char digits[]) {
    int number = 0;
    for (size_t i = 0; digits[i] != '\0'; i++) {
        // BEGIN GAP
        //| number = number * 10 + digits[i];
        number = number * 10 + (digits[i] - '0');
        // END GAP
    }
    return number;
}

int main(void) {
    printf("%d %d %d\n", to_number("7"), to_number("040"), to_number("1969"));
    return 0;
}

// OUTPUT
// 7 40 1969
// WHY
// The character '7' has the code 55, and that is what was being added. The
// digits' codes are consecutive, so taking away '0' leaves the digit's value.
