// format: 1
// kind: write
// step: 14
// title: A bar chart
//
// Write a whole program that reads whole numbers, from 0 to 50, until there are
// no more. For each it prints a line: the number, 2 characters wide, then a
// `|`, then that many `#`. For `3 0 12` it prints
//
//      3|###
//      0|
//     12|############

// BEGIN GAP
#include <stdio.h>

void print_bar(int length) {
    printf("%2d|", length);
    for (int i = 0; i < length; i++) {
        printf("#");
    }
    printf("\n");
}

int main(void) {
    int length = 0;
    while (scanf("%d", &length) == 1) {
        print_bar(length);
    }
    return 0;
}
// END GAP

// INPUT
// 3 0 12
// OUTPUT
//  3|###
//  0|
// 12|############
// INPUT
// 1
// OUTPUT
//  1|#
// INPUT
// 5 4 30 2
// OUTPUT
//  5|#####
//  4|####
// 30|##############################
//  2|##
// WHY
// One loop goes over the numbers, and another over the characters of one bar.
// Giving the inner loop a function of its own lets you think about one bar at a
// time. The base of the towers is such a bar, and a disc is three of them side
// by side.
