// format: 1
// kind: predict
// step: 6
// title: A call inside a call
//
// Replace each call by the value that it returns, starting with the innermost.
// What does this print?

#include <stdio.h>

int change(int paid, int price) {
    return paid - price;
}

int main(void) {
    int price = 20;
    int paid = 3;
    printf("%d\n", change(price, paid));
    change(50, 1);
    printf("%d\n", change(change(10, 4), 1));
    return 0;
}

// OUTPUT
// 17
// 5
// WHY
// Arguments fill the parameters by position, whatever they are called, so the
// first call works out 20 - 3. The second returns 49, but nothing stores or
// prints it, and it is lost. In the third, the inner call's 6 becomes an
// argument of the outer one.
