// format: 1
// kind: write
// step: 10
// title: Above average
//
// Write a whole program that reads whole numbers until there are no more. There
// are 1 to 100 of them. It prints how many are greater than their average. The
// average of `2 9 4 8 1` is 4.8, so for those it prints
//
//     2 of 5

// BEGIN GAP
#include <stdio.h>

int main(void) {
    int numbers[100] = {0};
    int count = 0;
    int sum = 0;
    while (count < 100 && scanf("%d", &numbers[count]) == 1) {
        sum += numbers[count];
        count++;
    }

    double average = (double)sum / count;
    int above = 0;
    for (int i = 0; i < count; i++) {
        if (numbers[i] > average) {
            above++;
        }
    }
    printf("%d of %d\n", above, count);
    return 0;
}
// END GAP

// INPUT
// 2 9 4 8 1
// OUTPUT
// 2 of 5
// INPUT
// 5 5 5
// OUTPUT
// 0 of 3
// INPUT
// 1 10 10 10 9 8 10
// OUTPUT
// 5 of 7
// INPUT
// 7
// OUTPUT
// 0 of 1
// WHY
// You cannot judge the first number until you have seen the last, so they must
// all be kept. The array has room for the most that can come, and `count` says
// how much of it is in use. The second loop counts the elements that pass a
// test, and so does your first task.
