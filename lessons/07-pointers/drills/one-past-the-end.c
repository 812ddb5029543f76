// format: 1
// kind: fix
// step: 10
// title: One past the end
//
// `count_wet` counts the days with some rain, from `begin` up to `end`, which
// points just past the last day. The program should print
//
//     first two days: 1
//     all four days: 3

#include <stdio.h>

int count_wet(const int *begin, const int *end) {
    int wet = 0;
    // BEGIN GAP
    //| for (const int *day = begin; day <= end; day++) {
    for (const int *day = begin; day != end; day++) {
        // END GAP
        if (*day > 0) {
            wet++;
        }
    }
    return wet;
}

int main(void) {
    int rain[4] = {4, 0, 12, 7};
    printf("first two days: %d\n", count_wet(rain, rain + 2));
    printf("all four days: %d\n", count_wet(rain, rain + 4));
    return 0;
}

// OUTPUT
// first two days: 1
// all four days: 3
// WHY
// `end` marks where to stop, and is not one of the days. In the middle of an
// array, following it counts a day too many, and at the end of one it reads
// memory that is not yours. It is `i <= length` over again.
