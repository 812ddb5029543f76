// format: 1
// kind: write
// step: 3
// title: A rule for qsort
//
// Write the comparison. Shorter words come first, and words of one length are
// in the order of strcmp. The program should print
//     [fig][lime][pear][plum][banana]

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct word {
    const char *text;
};

static int shortest_first(const void *left, const void *right) {
    // BEGIN GAP
    //| // TODO: each pointer is the address of a struct word.
    //| return 0;
    const struct word *a = left;
    const struct word *b = right;
    if (strlen(a->text) != strlen(b->text)) {
        return strlen(a->text) < strlen(b->text) ? -1 : 1;
    }
    return strcmp(a->text, b->text);
    // END GAP
}

int main(void) {
    struct word words[5] = {{"plum"}, {"banana"}, {"pear"}, {"fig"}, {"lime"}};
    qsort(words, 5, sizeof words[0], shortest_first);
    for (int i = 0; i < 5; i++) {
        printf("[%s]", words[i].text);
    }
    printf("\n");
    return 0;
}

// OUTPUT
// [fig][lime][pear][plum][banana]
// WHY
// qsort passes the addresses of two elements, and wants a negative answer, 0 or
// a positive one. The second rule is asked only when the first finds a tie.
// Without it, the three words of four letters could come in any order.
