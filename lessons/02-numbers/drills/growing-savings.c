// format: 1
// kind: write
// step: 13
// title: Interest on interest
//
// Savings that earn 5% are multiplied by 1.05 every year. After 3 years they
// have been multiplied by 1.05 to the power of 3. Finish `savings_after` with
// `pow`, so that 1000 becomes about 1157.6 in 3 years.

#include <math.h>
#include <stdio.h>

double savings_after(double start, int years) {
    // BEGIN GAP
    //| // TODO: return what `start` has grown to, at 5% a year.
    //| return -1.0;
    return start * pow(1.05, years);
    // END GAP
}

int main(void) {
    printf("%.1f\n", savings_after(1000.0, 3));
    printf("%.1f\n", savings_after(250.0, 20));
    printf("%.1f\n", savings_after(80.0, 0));
    return 0;
}

// OUTPUT
// 1157.6
// 663.3
// 80.0
// WHY
// pow takes the number first and the power second. Only the 1.05 is raised to
// the power, and the starting sum is multiplied in once. Anything to the power
// of 0 is 1, so no years need no special care.
