// format: 1
// kind: fix
// step: 5
// title: The receipt that was thrown away
//
// The program reads a price, and should print a receipt. For 12:
//     Paid: 12
// The sanitizer stops it. Repair it, so that the block is still freed exactly
// once.

#include <stdio.h>
#include <stdlib.h>

#define RECEIPT_SIZE 32

int main(void) {
    int price = 0;
    if (scanf("%d", &price) != 1) {
        return 0;
    }
    char *receipt = malloc(RECEIPT_SIZE);
    if (receipt == NULL) {
        return 0;
    }
    snprintf(receipt, RECEIPT_SIZE, "Paid: %d", price);
    const char *copy = receipt;
    // BEGIN GAP
    //| free(receipt);
    //| printf("%s\n", copy);
    printf("%s\n", copy);
    free(receipt);
    // END GAP
    return 0;
}

// INPUT
// 12
// OUTPUT
// Paid: 12
// INPUT
// 4075
// OUTPUT
// Paid: 4075
// WHY
// `copy` is a copy of the address, and not of the text. When the block was
// freed, both pointers were left dangling. Free a block after its last use,
// through whichever pointer that is.
