// format: 1
// kind: order
// step: 4
// title: Commas in a long number
//
// print_grouped prints a number with a comma before each group of three digits.
// The program reads a number from 0 up, and for 1234067 it prints
//     1,234,067
// %03d prints three digits, with zeros in front if need be.

#include <stdio.h>

void print_grouped(int number) {
    // BEGIN GAP
    //| print_grouped(number % 1000);
    if (number < 1000) {
        printf("%d", number);
        return;
    }
    print_grouped(number / 1000);
    printf(",%03d", number % 1000);
    // END GAP
}

int main(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        return 0;
    }
    print_grouped(number);
    printf("\n");
    return 0;
}

// INPUT
// 1234067
// OUTPUT
// 1,234,067
// INPUT
// 999
// OUTPUT
// 999
// INPUT
// 1000
// OUTPUT
// 1,000
// WHY
// The last group is the easiest to find, but it must be printed last. So its
// printf stands after the recursive call, and runs on the way back. The smaller
// problem is all that comes before that group: number / 1000.
