// format: 1
// kind: fix
// step: 5
// title: Where did Tuesday go?
//
// This should print the three lines below, but one of them never appears.
//
//     Monday: swimming
//     Tuesday: piano
//     Wednesday: rest

#include <stdio.h>

int main(void) {
    /* At the pool. */
    printf("Monday: swimming\n");
    // BEGIN GAP
    //| /* Bring the music book.
    /* Bring the music book. */
    // END GAP
    printf("Tuesday: piano\n");
    /* Nothing to bring. */
    printf("Wednesday: rest\n");
    return 0;
}

// OUTPUT
// Monday: swimming
// Tuesday: piano
// Wednesday: rest
// WHY
// The second comment was never closed, so it ran on to the next */ that it
// could find, and swallowed a printf on the way. An editor that colours your
// code shows this at a glance: the lost line has the colour of a comment.
