// format: 1
// kind: predict
// step: 3
// title: Hours and minutes
//
// Every number here is an int. What does this print?

#include <stdio.h>

int main(void) {
    int film = 170;
    printf("%d h %d min\n", film / 60, film % 60);
    int advert = 45;
    printf("%d h %d min\n", advert / 60, advert % 60);
    printf("%d\n", film / 60 * 60);
    return 0;
}

// OUTPUT
// 2 h 50 min
// 0 h 45 min
// 120
// WHY
// `/` tells how many whole times 60 fits, and never rounds up. `%` tells what
// is left, which is all of 45 when 60 does not fit even once. What a division
// has thrown away, multiplying cannot bring back.
