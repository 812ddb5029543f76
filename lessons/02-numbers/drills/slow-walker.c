// format: 1
// kind: fix
// step: 11
// title: The half that went missing
//
// `speed` should give kilometres an hour, fraction and all. The program should
// print
//
//     walker: 4.50
//     tortoise: 0.25

#include <stdio.h>

double speed(int kilometres, int hours) {
    // BEGIN GAP
    //| double result = kilometres / hours;
    double result = (double)kilometres / hours;
    // END GAP
    return result;
}

int main(void) {
    printf("walker: %.2f\n", speed(9, 2));
    printf("tortoise: %.2f\n", speed(1, 4));
    return 0;
}

// OUTPUT
// walker: 4.50
// tortoise: 0.25
// WHY
// The right side is worked out first, with no thought for where it will be
// stored. An int divided by an int had already lost its fraction when it
// reached the double. One side must be a double before the division.
