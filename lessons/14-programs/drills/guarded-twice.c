// format: 1
// kind: predict
// step: 3
// title: What the compiler never sees
//
// Cross out the lines that the preprocessor drops. What does this print?

#include <stdio.h>

int main(void) {
#ifndef MENU_H
#define MENU_H
    printf("soup\n");
#endif

#ifndef MENU_H
#define MENU_H
    printf("salad\n");
#endif

#ifndef DRINKS_H
    printf("tea\n");
#endif

#ifndef DRINKS_H
    printf("coffee\n");
#endif
    return 0;
}

// OUTPUT
// soup
// tea
// coffee
// WHY
// The first block defines MENU_H, so the second is dropped: two headers that
// shared a guard's name would lose one of themselves like this. Nothing defines
// DRINKS_H, so both of its blocks are kept. A guard needs its #define as much
// as its #ifndef.
