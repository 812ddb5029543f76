// format: 1
// kind: write
// step: 10
// title: A copy of your own
//
// Write copy_text. It returns a copy of a string in a new block, which the
// caller must free, or NULL if there is no memory. The program changes the
// original after copying it, and should print
//     bold cold []

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *copy_text(const char text[]) {
    // BEGIN GAP
    //| // TODO: ask for a block, check it, and fill it.
    //| return NULL;
    char *copy = malloc(strlen(text) + 1);
    if (copy == NULL) {
        return NULL;
    }
    strcpy(copy, text);
    return copy;
    // END GAP
}

int main(void) {
    char word[] = "cold";
    char *before = copy_text(word);
    char *empty = copy_text("");
    word[0] = 'b';
    if (before != NULL && empty != NULL) {
        printf("%s %s [%s]\n", word, before, empty);
    }
    free(before);
    free(empty);
    return 0;
}

// OUTPUT
// bold cold []
// WHY
// A true copy needs a block of its own, with the contents carried over. A local
// array would vanish at the return, and the old address would only be a second
// name for the original. copy_moves takes the same steps, for elements that are
// larger than a byte.
