// format: 1
// kind: fix
// step: 4
// title: A step too far
//
// last_dry_step starts on a stone and walks right, until the next stone is wet
// (a 1) or there is none. It returns where it stopped. The program should print
//     1 4
// Read what the sanitizer says, ask where the index came from, and make the
// smallest repair.

#include <stdio.h>

#define STONES 5

static int last_dry_step(const int is_wet[], int at) {
    // BEGIN GAP
    //| while (!is_wet[at + 1] && at + 1 < STONES) {
    while (at + 1 < STONES && !is_wet[at + 1]) {
        // END GAP
        at++;
    }
    return at;
}

int main(void) {
    const int is_wet[STONES] = {0, 0, 1, 0, 0};
    printf("%d %d\n", last_dry_step(is_wet, 0), last_dry_step(is_wet, 3));
    return 0;
}

// OUTPUT
// 1 4
// WHY
// The test for the edge was there, but it came after the read that it should
// have guarded. Without a sanitizer the answers would very likely have been
// right, and the fault would have stayed. Only a walk that reaches the edge
// shows it, so always try one.
