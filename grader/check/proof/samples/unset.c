// Right but for one value, which only the second pass can see.
#include <stdlib.h>

#include "proof.h"

// Kept, so that the leak check has to run and find it reachable.
static void *block;

void use_a_block(void) {
    free(block);
    block = malloc(1);
}

int last_of(const int values[], int count) {
    return values[count - 1];
}

int average(int first, int second) {
    int is_small;
    if (is_small) {
        first += 0;
    }
    return (int)(((long long)first + second) / 2);
}
