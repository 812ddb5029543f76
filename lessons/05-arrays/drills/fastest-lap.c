// format: 1
// kind: write
// step: 5
// title: The fastest lap
//
// Finish `fastest`, which returns the index of the smallest time. If several
// are equally small, it returns the first of them. There is at least one.

#include <stdio.h>

size_t fastest(const int times[], size_t length) {
    // BEGIN GAP
    //| // TODO: return where the smallest time is.
    //| return length;
    size_t best = 0;
    for (size_t i = 1; i < length; i++) {
        if (times[i] < times[best]) {
            best = i;
        }
    }
    return best;
    // END GAP
}

int main(void) {
    int race[5] = {71, 68, 70, 68, 65};
    printf("of five laps: %zu\n", fastest(race, 5));
    printf("of the first four: %zu\n", fastest(race, 4));
    printf("of the first one: %zu\n", fastest(race, 1));
    return 0;
}

// OUTPUT
// of five laps: 4
// of the first four: 1
// of the first one: 0
// WHY
// Remember where the best so far is, and you can always look up what it is. It
// does not work the other way round. With <, a later lap must beat the best to
// replace it, so the first of two equal laps stays.
