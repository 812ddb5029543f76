// format: 1
// kind: fix
// step: 2
// title: The lift that lost count
//
// `announce` should call floor 0 the ground floor, and give any other its
// number:
//
//     Floor 3
//     Ground floor
//     Floor -1

#include <stdio.h>

void announce(int level) {
    // BEGIN GAP
    //| if (level = 0) {
    if (level == 0) {
        // END GAP
        printf("Ground floor\n");
    } else {
        printf("Floor %d\n", level);
    }
}

int main(void) {
    announce(3);
    announce(0);
    announce(-1);
    return 0;
}

// OUTPUT
// Floor 3
// Ground floor
// Floor -1
// WHY
// `level = 0` stored a 0, which wiped out the real floor. That 0 was then taken
// as the condition, and 0 counts as false. Two equals signs ask a question, and
// one gives an order.
