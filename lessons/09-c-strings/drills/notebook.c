// format: 1
// kind: predict
// step: 4
// title: Two ways into one array
//
// Draw the array, and an arrow for each pointer. What does this print?

#include <stdio.h>

int main(void) {
    char word[] = "notebook";
    char *whole = word;
    char *tail = word + 4;
    printf("%s\n", tail);

    tail[0] = 'l';
    printf("%s\n", whole);

    whole[3] = '\0';
    printf("%s %s\n", word, tail);
    return 0;
}

// OUTPUT
// book
// notelook
// not look
// WHY
// There is only one array: = gave each pointer an address, and copied no
// letters. So a change made through either is seen through both. A string runs
// from where its pointer points to the next terminator, and the one in box 3
// comes too early to matter to `tail`.
