// format: 1
// kind: predict
// step: 6
// title: Names for numbers
//
// Write the number above each of the enum's names first. What does this print?

#include <stdbool.h>
#include <stdio.h>

enum wash {
    CLEAN,
    NO_WATER,
    DOOR_OPEN
};

enum wash start(int litres, bool is_shut) {
    if (!is_shut) {
        return DOOR_OPEN;
    }
    if (litres == 0) {
        return NO_WATER;
    }
    return CLEAN;
}

int main(void) {
    printf("%d %d\n", start(0, true), start(0, false));
    if (start(40, true)) {
        printf("washed\n");
    } else {
        printf("not washed\n");
    }
    return 0;
}

// OUTPUT
// 1 2
// not washed
// WHY
// With two faults, the guard that comes first decides, so the second call gives
// DOOR_OPEN, which is 2. The third call succeeds, but CLEAN is 0, and 0 is
// false. Compare with the name: `== CLEAN`.
