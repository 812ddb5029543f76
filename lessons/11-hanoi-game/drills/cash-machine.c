// format: 1
// kind: predict
// step: 5
// title: A refusal changes nothing
//
// This loop asks, validates and applies. Follow it through the input. What does
// it print?

#include <stdio.h>

int main(void) {
    int balance = 50;
    int payments = 0;
    int wanted = 0;
    while (balance > 0 && scanf("%d", &wanted) == 1) {
        if (wanted > balance) {
            printf("refused\n");
        } else {
            balance -= wanted;
            payments++;
            printf("%d left\n", balance);
        }
    }
    printf("%d payments\n", payments);
    return 0;
}

// INPUT
// 20
// 40
// 30
// 10
// OUTPUT
// 30 left
// refused
// 0 left
// 2 payments
// WHY
// The 40 was refused, so it changed neither the balance nor the count. The 30
// emptied the account, and the loop tests for its end before it asks again. So
// the 10 was never read.
