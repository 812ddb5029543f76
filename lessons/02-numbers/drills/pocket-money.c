// format: 1
// kind: predict
// step: 1
// title: Pocket money
//
// Draw a box for each variable, and change what is in it line by line. What
// does this print?

#include <stdio.h>

int main(void) {
    int ana = 10;
    int ben = ana;
    int together = ana + ben;
    ana = ana - 4;
    ben = ben + ana;
    printf("%d %d %d\n", ana, ben, together);
    return 0;
}

// OUTPUT
// 6 16 20
// WHY
// An assignment works out its right side with the values of that moment, and
// stores a plain number. `together` was given 20, and does not follow `ana` and
// `ben` when they change later.
