// format: 1
// kind: fix
// step: 2
// title: The clock that struck thirteen
//
// The program reads an hour, and should print one `dong` for each. For 3 that
// is
//
//     dong dong dong (3 o'clock)

#include <stdio.h>

int main(void) {
    int hour = 0;
    if (scanf("%d", &hour) != 1) {
        return 0;
    }
    // BEGIN GAP
    //| for (int i = 0; i <= hour; i++) {
    for (int i = 0; i < hour; i++) {
        // END GAP
        printf("dong ");
    }
    printf("(%d o'clock)\n", hour);
    return 0;
}

// INPUT
// 3
// OUTPUT
// dong dong dong (3 o'clock)
// INPUT
// 1
// OUTPUT
// dong (1 o'clock)
// INPUT
// 12
// OUTPUT
// dong dong dong dong dong dong dong dong dong dong dong dong (12 o'clock)
// WHY
// From 0 up to and including 3 there are four numbers. Start at 0 and compare
// with <, or start at 1 and compare with <=. Take half of each habit, and you
// are one round out.
