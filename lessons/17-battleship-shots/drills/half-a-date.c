// format: 1
// kind: fix
// step: 3
// title: Refused, but changed
//
// set_date should refuse a month that is not 1 to 12, or a day that is not 1 to
// 31, and then leave the date as it was. Repair it, so that the program prints
//     refused: day 14 of month 3
//     refused: day 14 of month 3
//     set: day 2 of month 8

#include <stdbool.h>
#include <stdio.h>

struct date {
    int day;
    int month;
};

static bool set_date(struct date *date, int day, int month) {
    // BEGIN GAP
    //| date->day = day;
    //| date->month = month;
    //| return day >= 1 && day <= 31 && month >= 1 && month <= 12;
    if (day < 1 || day > 31 || month < 1 || month > 12) {
        return false;
    }
    date->day = day;
    date->month = month;
    return true;
    // END GAP
}

static void try_date(int day, int month) {
    struct date date = {14, 3};
    bool is_set = set_date(&date, day, month);
    printf("%s: day %d of month %d\n", is_set ? "set" : "refused", date.day,
           date.month);
}

int main(void) {
    try_date(5, 13);
    try_date(32, 1);
    try_date(2, 8);
    return 0;
}

// OUTPUT
// refused: day 14 of month 3
// refused: day 14 of month 3
// set: day 2 of month 8
// WHY
// Returning false does not take back what was stored. Make every check first,
// and write through the pointer only when nothing more can go wrong.
