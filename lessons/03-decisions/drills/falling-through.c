// format: 1
// kind: predict
// step: 9
// title: Falling through
//
// Count the `break`s before you start. What does this print?

#include <stdio.h>

void pack(int nights) {
    switch (nights) {
    case 2:
        printf("book ");
        // falls through
    case 1:
        printf("pyjamas ");
        break;
    case 0:
        printf("sandwich ");
        // falls through
    default:
        printf("map ");
    }
    printf("keys\n");
}

int main(void) {
    pack(2);
    pack(0);
    pack(5);
    return 0;
}

// OUTPUT
// book pyjamas keys
// sandwich map keys
// map keys
// WHY
// A `case` is a way in, and only `break` is a way out. The program runs on past
// the next `case`, or `default`, without looking at its value. The comments
// change nothing: they tell a reader, and gcc, that no `break` was forgotten.
