// format: 1
// kind: predict
// step: 1
// title: Choose, explore, come back
//
// A bar has three beats, each a rest (.) or a drum (x), and two drums may not
// be neighbours. Draw the tree of calls. What does this print?

#include <stdio.h>

#define BEATS 3

static void fill(char bar[], int beat) {
    if (beat == BEATS) {
        printf("%s\n", bar);
        return;
    }
    if (beat == 0 || bar[beat - 1] != 'x') {
        bar[beat] = 'x';
        fill(bar, beat + 1);
    }
    bar[beat] = '.';
    fill(bar, beat + 1);
}

int main(void) {
    char bar[] = "???";
    fill(bar, 0);
    return 0;
}

// OUTPUT
// x.x
// x..
// .x.
// ..x
// ...
// WHY
// Each call explores all that can follow a drum before it tries a rest, so the
// last beat changes most often. A choice that breaks the rule is never made,
// and all the bars that would begin with it are cut off together.
