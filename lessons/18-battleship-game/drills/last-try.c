// format: 1
// kind: fix
// step: 4
// title: Right at the last try
//
// A bank card allows three tries at its number. after_try gives the state that
// follows one. Somebody who is right at the third try has their card locked.
// Repair it, so that the program prints
//     asking open locked open

#include <stdbool.h>
#include <stdio.h>

enum card {
    ASKING,
    OPEN,
    LOCKED
};

// `tries_left` is how many remain after this one.
static enum card after_try(bool is_right, int tries_left) {
    // BEGIN GAP
    //| if (tries_left == 0) {
    //|     return LOCKED;
    //| }
    //| return is_right ? OPEN : ASKING;
    if (is_right) {
        return OPEN;
    }
    return tries_left == 0 ? LOCKED : ASKING;
    // END GAP
}

int main(void) {
    const char *names[] = {"asking", "open", "locked"};
    printf("%s ", names[after_try(false, 2)]);
    printf("%s ", names[after_try(true, 1)]);
    printf("%s ", names[after_try(false, 0)]);
    printf("%s\n", names[after_try(true, 0)]);
    return 0;
}

// OUTPUT
// asking open locked open
// WHY
// Two arrows fit a right answer at the last try, and the one that is tested
// first wins. So the order of the tests is part of the rules. A last shot that
// sinks the last ship raises the same question.
