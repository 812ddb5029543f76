// format: 1
// kind: fix
// step: 5
// title: Nine lives, for ever
//
// Each call of `lose_life` should take one from the caller's count. The program
// should print
//
//     7 lives

#include <stdio.h>

void lose_life(int *lives) {
    // BEGIN GAP
    //| *lives--;
    *lives -= 1;
    // END GAP
}

int main(void) {
    int lives = 9;
    lose_life(&lives);
    lose_life(&lives);
    printf("%d lives\n", lives);
    return 0;
}

// OUTPUT
// 7 lives
// WHY
// In `*lives--` the -- belongs to the pointer, so the arrow moved and the
// number stayed. `(*lives)--` follows the arrow first, and so does `*lives -=
// 1`, which needs no parentheses.
