// format: 1
// kind: predict
// step: 3
// title: What = copies
//
// Draw both structs, and the block. Suppose that calloc succeeds. What does
// this print?

#include <stdio.h>
#include <stdlib.h>

struct basket {
    char owner[4];
    int *apples;
};

int main(void) {
    struct basket first = {"Ann", calloc(1, sizeof(int))};
    if (first.apples == NULL) {
        return EXIT_FAILURE;
    }
    struct basket second = first;
    second.owner[0] = 'I';
    *second.apples += 3;
    *first.apples += 4;
    printf("%s %d\n", first.owner, *first.apples);
    printf("%s %d\n", second.owner, *second.apples);
    free(first.apples);
    return 0;
}

// OUTPUT
// Ann 7
// Inn 7
// WHY
// = copies all that lies inside the struct. The array `owner` does, so each
// basket has its own letters. Of the apples only the address lies inside, so
// both baskets lead to one block.
