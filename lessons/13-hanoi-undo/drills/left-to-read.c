// format: 1
// kind: write
// step: 8
// title: Pages left to read
//
// Write a whole program. It reads how many chapters a book has, which is 1 or
// more and has no upper limit, and then the pages in each. For each chapter it
// prints, on a line, how many pages of the book come after it. For
//     3
//     20 35 10
// it prints 45, 10 and 0. Keep the chapters on the heap, and free them.

// BEGIN GAP
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int chapters = 0;
    if (scanf("%d", &chapters) != 1) {
        return 0;
    }
    int *pages = malloc((size_t)chapters * sizeof(int));
    if (pages == NULL) {
        return 0;
    }
    int left = 0;
    for (int i = 0; i < chapters; i++) {
        if (scanf("%d", &pages[i]) != 1) {
            free(pages);
            return 0;
        }
        left += pages[i];
    }
    for (int i = 0; i < chapters; i++) {
        left -= pages[i];
        printf("%d\n", left);
    }
    free(pages);
    return 0;
}
// END GAP

// INPUT
// 3
// 20 35 10
// OUTPUT
// 45
// 10
// 0
// INPUT
// 1
// 35
// OUTPUT
// 0
// INPUT
// 7
// 1 2 3 4 5 6 700
// OUTPUT
// 720
// 718
// 715
// 711
// 706
// 700
// 0
// WHY
// The first answer depends on the last number, so all of them must be kept. How
// many that is becomes known only as the program runs, which is what the heap
// is for. The block does not know its length, so `chapters` has to go with it.
