// format: 1
// kind: write
// step: 8
// title: The whole basket
//
// Each line of a bill has a price for one, and how many were bought. Finish
// `bill_total`, which returns what the first `count` lines cost together.

#include <stdio.h>

struct line {
    int price;
    int quantity;
};

int bill_total(const struct line lines[], size_t count) {
    // BEGIN GAP
    //| // TODO: add up what each line costs.
    //| return -1;
    int total = 0;
    for (size_t i = 0; i < count; i++) {
        total += lines[i].price * lines[i].quantity;
    }
    return total;
    // END GAP
}

int main(void) {
    struct line basket[3] = {{2, 6}, {15, 1}, {4, 3}};
    printf("three lines: %d\n", bill_total(basket, 3));
    printf("one line: %d\n", bill_total(basket, 1));
    printf("no lines: %d\n", bill_total(basket, 0));
    return 0;
}

// OUTPUT
// three lines: 39
// one line: 12
// no lines: 0
// WHY
// Pick the element first and the member second: `lines[i]` is a struct, so a
// dot follows it. The rest is the running total of lesson 04. One array of
// structs keeps each price beside its quantity, where two arrays could fall out
// of step.
