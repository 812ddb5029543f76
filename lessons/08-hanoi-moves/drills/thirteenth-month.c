// format: 1
// kind: fix
// step: 7
// title: The thirteenth month
//
// `check_date` should judge any two numbers safely. If both are wrong, it
// blames the month. The program should print
//
//     31/12 is good: 1
//     31/4 has a bad day: 1
//     5/13 has a bad month: 1
//     0/0 has a bad month: 1

#include <stdio.h>

enum date_status {
    DATE_OK,
    BAD_MONTH,
    BAD_DAY
};

enum date_status check_date(int day, int month) {
    const int days[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    // BEGIN GAP
    //| if (day < 1 || day > days[month - 1]) {
    //|     return BAD_DAY;
    //| }
    // END GAP
    if (month < 1 || month > 12) {
        return BAD_MONTH;
    }
    // BEGIN GAP
    if (day < 1 || day > days[month - 1]) {
        return BAD_DAY;
    }
    // END GAP
    return DATE_OK;
}

int main(void) {
    printf("31/12 is good: %d\n", check_date(31, 12) == DATE_OK);
    printf("31/4 has a bad day: %d\n", check_date(31, 4) == BAD_DAY);
    printf("5/13 has a bad month: %d\n", check_date(5, 13) == BAD_MONTH);
    printf("0/0 has a bad month: %d\n", check_date(0, 0) == BAD_MONTH);
    return 0;
}

// OUTPUT
// 31/12 is good: 1
// 31/4 has a bad day: 1
// 5/13 has a bad month: 1
// 0/0 has a bad month: 1
// WHY
// Both guards were right, and their order was wrong. The month is used as an
// index, so it must be checked before the line that uses it. A guard protects
// only what comes below it.
