// format: 1
// kind: predict
// step: 3
// title: Where the lines end
//
// There are four calls of printf here. How many lines do they make, and what is
// on each?

#include <stdio.h>

int main(void) {
    printf("rain");
    printf("bow\nsun");
    printf(" hat\n");
    printf("snow\nman\n");
    return 0;
}

// OUTPUT
// rainbow
// sun hat
// snow
// man
// WHY
// A line ends at each \n and nowhere else. One printf can print half a line or
// several, and the next carries on from exactly where it stopped, without even
// a space.
