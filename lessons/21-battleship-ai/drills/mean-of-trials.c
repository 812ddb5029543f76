// format: 1
// kind: fix
// step: 1
// title: A mean with no fraction
//
// Four games took 44, 45, 47 and 47 shots. The program should print
//     45.75
// Repair mean_of.

#include <stdio.h>

static double mean_of(const int results[], int trials) {
    int total = 0;
    for (int i = 0; i < trials; i++) {
        total += results[i];
    }
    // BEGIN GAP
    //| return (double)(total / trials);
    return (double)total / trials;
    // END GAP
}

int main(void) {
    const int shots[4] = {44, 45, 47, 47};
    printf("%.2f\n", mean_of(shots, 4));
    return 0;
}

// OUTPUT
// 45.75
// WHY
// The parentheses had two ints divided first, and the fraction was gone before
// the cast could save it. Make one side a double before dividing. Two
// strategies may well differ by less than a whole shot.
