// format: 1
// kind: write
// step: 14
// title: A function that you have never met
//
// One tin of paint covers 12 square metres, and the shop sells only whole tins.
// So 30 square metres need 3 tins, and 24 need 2. Finish `tins_for`, with the
// help of `man 3 ceil`. In short, that page says:
//
//     SYNOPSIS      #include <math.h>
//                   double ceil(double x);
//     DESCRIPTION   Finds the lowest whole number that is x or more.
//     RETURN VALUE  That number, as a double.

// BEGIN GAP
//| // TODO: include the header that the page names.
#include <math.h>
// END GAP
#include <stdio.h>

int tins_for(double area) {
    // BEGIN GAP
    //| // TODO: return the number of tins to buy.
    //| return -1;
    return (int)ceil(area / 12);
    // END GAP
}

int main(void) {
    printf("30: %d\n", tins_for(30.0));
    printf("24: %d\n", tins_for(24.0));
    printf("24.5: %d\n", tins_for(24.5));
    printf("0.5: %d\n", tins_for(0.5));
    return 0;
}

// OUTPUT
// 30: 3
// 24: 2
// 24.5: 3
// 0.5: 1
// WHY
// The SYNOPSIS gave you the header and the types, and the DESCRIPTION told you
// that ceil rounds up and leaves a whole number alone. It returns a double even
// so, which is why the answer is cast. Those few lines are all that you need
// from most pages.
