// format: 1
// kind: predict
// step: 1
// title: Members that share a place
//
// Draw the boxes of the struct, and those of the union. What does this print?

#include <stdio.h>

struct size {
    int width;
    int height;
};

struct both {
    int radius;
    struct size size;
};

union either {
    int radius;
    struct size size;
};

int main(void) {
    struct both both = {.size = {4, 3}};
    union either either = {.size = {4, 3}};
    both.radius = 9;
    printf("%d %d\n", both.size.width, both.size.height);
    printf("%d\n", either.radius);

    either.size.width = 7;
    printf("%d %d\n", either.radius, either.size.height);
    return 0;
}

// OUTPUT
// 4 3
// 4
// 7 3
// WHY
// A struct gives each member its own place. In a union they all begin at the
// same address, so `radius` and `size.width` are one int with two names.
// Nothing told you that no radius had ever been stored: that is what a tag is
// for.
