// format: 1
// kind: fix
// step: 4
// title: The deposit that never arrived
//
// `deposit` should add to the balance of the caller's account, and count the
// payment. The program should print
//
//     125 after 2 payments

#include <stdio.h>

struct account {
    int balance;
    int payments;
};

void deposit(struct account *account, int amount) {
    // BEGIN GAP
    //| struct account changed = *account;
    //| changed.balance += amount;
    //| changed.payments++;
    account->balance += amount;
    account->payments++;
    // END GAP
}

int main(void) {
    struct account mine = {.balance = 100};
    deposit(&mine, 20);
    deposit(&mine, 5);
    printf("%d after %d payments\n", mine.balance, mine.payments);
    return 0;
}

// OUTPUT
// 125 after 2 payments
// WHY
// `*account` is the caller's struct, but storing it in a new variable made a
// copy, and the copy got the money. Work through the arrow, or copy the result
// back with `*account = changed;`.
