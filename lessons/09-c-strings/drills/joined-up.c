// format: 1
// kind: predict
// step: 9
// title: Copy, or add on?
//
// What does this print?

#include <stdio.h>
#include <string.h>

int main(void) {
    char word[12] = "sun";
    strcat(word, "flower");
    printf("%s %zu\n", word, strlen(word));

    strcpy(word, "may");
    printf("%s %zu\n", word, strlen(word));

    strcat(word, "be");
    printf("%s %zu\n", word, strlen(word));
    printf("room for %zu more\n", sizeof word - strlen(word) - 1);
    return 0;
}

// OUTPUT
// sunflower 9
// may 3
// maybe 5
// room for 6 more
// WHY
// strcpy writes from box 0, and strcat writes from the terminator that it
// finds. Both leave a new terminator, so what remained of "flower" was never
// seen again. Of the 12 boxes, 5 hold letters and one must hold the terminator,
// which leaves 6.
