// format: 1
// kind: write
// step: 8
// title: Leap years
//
// A year that divides by 4 is a leap year, unless it divides by 100. But one
// that divides by 400 is a leap year after all. Finish `is_leap_year`.

#include <stdbool.h>
#include <stdio.h>

bool is_leap_year(int year) {
    // BEGIN GAP
    //| // TODO: return whether February has 29 days in this year.
    //| return false;
    bool is_century = year % 100 == 0;
    return (year % 4 == 0 && !is_century) || year % 400 == 0;
    // END GAP
}

int main(void) {
    printf("2023: %d, 2024: %d\n", is_leap_year(2023), is_leap_year(2024));
    printf("1900: %d, 2000: %d\n", is_leap_year(1900), is_leap_year(2000));
    printf("2026: %d, 2100: %d\n", is_leap_year(2026), is_leap_year(2100));
    return 0;
}

// OUTPUT
// 2023: 0, 2024: 1
// 1900: 0, 2000: 1
// 2026: 0, 2100: 0
// WHY
// "Unless" is "and not", and "after all" opens a second way in, which is an
// "or". Three early returns do as well, if you ask about the rarest case first:
// 400, then 100, then 4.
