// format: 1
// kind: predict
// step: 1
// title: Who is waiting for whom?
//
// Three frames each have a variable called `price`. Draw the stack as it grows
// and shrinks. What does this print?

#include <stdio.h>

int with_tax(int price) {
    price += 2;
    printf("tax %d\n", price);
    return price;
}

int for_two(int price) {
    int one = with_tax(price);
    printf("two %d\n", price);
    return 2 * one;
}

int main(void) {
    int price = 10;
    int bill = for_two(price + 5);
    printf("main %d %d\n", price, bill);
    return 0;
}

// OUTPUT
// tax 17
// two 15
// main 10 34
// WHY
// Each call has a frame of its own, so with_tax changed only its own `price`. A
// caller waits in the middle of its line until the call returns. That is why
// the function that started last printed first.
