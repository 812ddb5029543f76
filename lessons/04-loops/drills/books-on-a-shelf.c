// format: 1
// kind: fix
// step: 7
// title: Books on a shelf
//
// Five books can be put on a shelf in 1 * 2 * 3 * 4 * 5 orders. The program
// reads a number of books, up to 20, and prints the number of orders. It is
// right for 5. For 15 it should print
//
//     1307674368000

#include <stdio.h>

long long orders_of(int books) {
    // BEGIN GAP
    //| int orders = 1;
    long long orders = 1;
    // END GAP
    for (int i = 2; i <= books; i++) {
        orders *= i;
    }
    return orders;
}

int main(void) {
    int books = 0;
    if (scanf("%d", &books) == 1) {
        printf("%lld\n", orders_of(books));
    }
    return 0;
}

// INPUT
// 15
// OUTPUT
// 1307674368000
// INPUT
// 5
// OUTPUT
// 120
// INPUT
// 20
// OUTPUT
// 2432902008176640000
// WHY
// The function returned a long long, but did its multiplying in an int, which
// overflows at 13 books. Moving a number to a larger box afterwards cannot mend
// it. The variable that builds up the answer needs the room.
