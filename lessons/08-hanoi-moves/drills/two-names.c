// format: 1
// kind: fix
// step: 9
// title: A type with two names
//
// The compiler says that it does not know the size of `corner`. The program
// should print
//
//     (4, 2)

#include <stdio.h>

struct point {
    int x;
    int y;
};
typedef struct point Point;

int main(void) {
    struct point start = {.x = 1, .y = 2};
    // BEGIN GAP
    //| struct Point corner;
    Point corner;
    // END GAP
    corner = start;
    corner.x += 3;
    printf("(%d, %d)\n", corner.x, corner.y);
    return 0;
}

// OUTPUT
// (4, 2)
// WHY
// The type has two names: `struct point`, and the single word `Point`. A
// typedef's name takes no `struct` in front. `struct Point`, with its capital,
// would be a third thing, which nothing has described.
