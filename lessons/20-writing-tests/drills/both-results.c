// format: 1
// kind: write
// step: 4
// title: Check all that it did
//
// `transfer` promises to move an amount from one account to another, and to
// return what is left in the first. Only version 0 does all of that. Write one
// ordinary test: arrange two accounts, act once, and return whether everything
// is as promised. Choose your numbers so that no wrong result could pass for
// the right one. The program should print
//     0: pass
// and then FAIL for each of 1 to 3. Use `version` only to pass it on.

#include <stdbool.h>
#include <stdio.h>

static int transfer(int version, int *from, int *to, int amount);

static bool a_transfer_moves_the_money(int version) {
    // BEGIN GAP
    //| // TODO: arrange, act, and return whether all is as it should be.
    //| return true;
    int savings = 50;
    int purse = 7;
    int left = transfer(version, &savings, &purse, 20);
    return left == 30 && savings == 30 && purse == 27;
    // END GAP
}

int main(void) {
    for (int version = 0; version <= 3; version++) {
        printf("%d: %s\n", version,
               a_transfer_moves_the_money(version) ? "pass" : "FAIL");
    }
    return 0;
}

// The code under test. Work from the promise, and not from this.
static int transfer(int version, int *from, int *to, int amount) {
    int left = *from - amount;
    *from = version == 1 ? *from : left;
    *to = version == 2 ? amount : *to + amount;
    return version == 3 ? *to : left;
}

// OUTPUT
// 0: pass
// 1: FAIL
// 2: FAIL
// 3: FAIL
// WHY
// The call has three results: what it returns, and each of the two accounts.
// The numbers matter too, since an account that starts at 0 hides the
// difference between adding and replacing. Choose values that are all
// different, and check every result.
