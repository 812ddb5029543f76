// format: 1
// kind: order
// step: 5
// title: A copy, changed and returned
//
// `on_sale` returns an item like the one that it is given, at half the price,
// and marked as reduced. The caller's item must stay as it was. The program
// should print
//
//     coat 80 0
//     bargain 40 1

#include <stdbool.h>
#include <stdio.h>

struct item {
    int price;
    bool is_reduced;
};

// BEGIN GAP
//| item->price /= 2;
struct item on_sale(const struct item *item) {
    struct item cheaper = *item;
    cheaper.price /= 2;
    cheaper.is_reduced = true;
    return cheaper;
}
// END GAP

int main(void) {
    struct item coat = {.price = 80, .is_reduced = false};
    struct item bargain = on_sale(&coat);
    printf("coat %d %d\n", coat.price, coat.is_reduced);
    printf("bargain %d %d\n", bargain.price, bargain.is_reduced);
    return 0;
}

// OUTPUT
// coat 80 0
// bargain 40 1
// WHY
// This time a copy is just what is wanted. `cheaper` is a struct, so it takes
// dots, and returning it copies it out before its box goes. The line with the
// arrow would change the caller's coat, which `const` forbids.
