// Every function here is wrong on purpose.
#include <stdlib.h>

#include "proof.h"

static void *block;

void use_a_block(void) {
    block = malloc(1);
    block = NULL;
}

int last_of(const int values[], int count) {
    return values[count];
}

int average(int first, int second) {
    return (first + second) / 2;
}
