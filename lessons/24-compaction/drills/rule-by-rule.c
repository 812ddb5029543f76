// format: 1
// kind: predict
// step: 3
// title: Which function is called?
//
// What does this print?

#include <stdio.h>

typedef int (*rule)(int number);

static int doubled(int number) {
    return 2 * number;
}

static int less_three(int number) {
    return number - 3;
}

static int one_then_other(rule first, rule second, int number) {
    return second(first(number));
}

int main(void) {
    rule chosen = doubled;
    printf("%d\n", one_then_other(chosen, less_three, 10));
    printf("%d\n", one_then_other(less_three, chosen, 10));
    chosen = less_three;
    printf("%d\n", one_then_other(chosen, chosen, doubled(10)));
    return 0;
}

// OUTPUT
// 17
// 14
// 14
// WHY
// A function's name with no parentheses is its address, which can be stored and
// passed like any value. Nothing runs until the pointer is called. doubled(10)
// does have parentheses, so it is called at once, and passes 20.
