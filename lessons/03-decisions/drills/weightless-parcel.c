// format: 1
// kind: fix
// step: 11
// title: The parcel that weighs nothing
//
// Postage costs 4 for each kilogram. The program reads a weight, such as 2.5,
// and should then print
//
//     2.5 kg costs 10.00

#include <stdio.h>

int main(void) {
    double kilograms = 0.0;
    // BEGIN GAP
    //| if (scanf("%f", &kilograms) != 1) {
    if (scanf("%lf", &kilograms) != 1) {
        // END GAP
        printf("That is not a weight.\n");
        return 0;
    }
    printf("%.1f kg costs %.2f\n", kilograms, 4 * kilograms);
    return 0;
}

// INPUT
// 2.5
// OUTPUT
// 2.5 kg costs 10.00
// INPUT
// 12
// OUTPUT
// 12.0 kg costs 48.00
// INPUT
// heavy
// OUTPUT
// That is not a weight.
// WHY
// In scanf, %f means a float and %lf means a double. Told the wrong one, it
// filled half of the box with a pattern that means something else in a double.
// printf takes %f for both, which makes this slip an easy one.
