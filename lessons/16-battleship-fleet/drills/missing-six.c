// format: 1
// kind: fix
// step: 1
// title: A die with the wrong faces
//
// The program throws a die 6000 times, and prints the lowest and the highest
// throw. That should be
//     1 to 6
// Repair throw_die.

#include <stdio.h>
#include <stdlib.h>

static int throw_die(void) {
    // BEGIN GAP
    //| return rand() % 6;
    return 1 + rand() % 6;
    // END GAP
}

int main(void) {
    int lowest = throw_die();
    int highest = lowest;
    for (int i = 1; i < 6000; i++) {
        int face = throw_die();
        lowest = face < lowest ? face : lowest;
        highest = face > highest ? face : highest;
    }
    printf("%d to %d\n", lowest, highest);
    return 0;
}

// OUTPUT
// 1 to 6
// WHY
// A remainder by 6 is from 0 to 5: the right number of faces, but one too low.
// A remainder by 7 would bring in the 6, and keep the 0. Take the remainder by
// the number of faces, and then add the lowest.
