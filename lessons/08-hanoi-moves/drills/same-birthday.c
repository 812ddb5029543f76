// format: 1
// kind: fix
// step: 2
// title: The same birthday
//
// The compiler refuses this. It should tell whether two dates are the same, and
// print
//
//     Happy birthday!
//     Not today.
//     Not today.

#include <stdio.h>

struct date {
    int day;
    int month;
};

void greet(int day, int month) {
    struct date birthday = {.day = 4, .month = 7};
    struct date today = {.day = day, .month = month};
    // BEGIN GAP
    //| if (today == birthday) {
    if (today.day == birthday.day && today.month == birthday.month) {
        // END GAP
        printf("Happy birthday!\n");
    } else {
        printf("Not today.\n");
    }
}

int main(void) {
    greet(4, 7);
    greet(4, 11);
    greet(30, 7);
    return 0;
}

// OUTPUT
// Happy birthday!
// Not today.
// Not today.
// WHY
// C copies a struct with =, but has no == for one. You say what "the same"
// means, member by member, and here both must agree.
