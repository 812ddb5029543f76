// format: 1
// kind: write
// step: 4
// title: Any number in a range
//
// Write random_between. It returns a random number from `low` to `high`, both
// included, and `low` is never the greater. The program calls it many times for
// each range, and prints every number that came:
//     [-2][-1][0][1]
//     [5]

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int random_between(int low, int high) {
    // BEGIN GAP
    //| // TODO: how many different answers are there?
    //| return low;
    return low + rand() % (high - low + 1);
    // END GAP
}

static bool ever_comes(int wanted, int low, int high) {
    for (int i = 0; i < 1000; i++) {
        if (random_between(low, high) == wanted) {
            return true;
        }
    }
    return false;
}

static void survey(int low, int high) {
    for (int degrees = -10; degrees <= 10; degrees++) {
        if (ever_comes(degrees, low, high)) {
            printf("[%d]", degrees);
        }
    }
    printf("\n");
}

int main(void) {
    survey(-2, 1);
    survey(5, 5);
    return 0;
}

// OUTPUT
// [-2][-1][0][1]
// [5]
// WHY
// From -2 to 1 there are four numbers, one more than the difference. The
// remainder chooses one of that many, counting from 0, and adding `low` slides
// it into place. Without the + 1 the highest never comes, and a range of one
// number divides by zero.
