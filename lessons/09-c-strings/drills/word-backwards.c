// format: 1
// kind: write
// step: 11
// title: A word, backwards
//
// Write a whole program. It reads one word of at most 30 letters, and prints it
// backwards, with a newline. For stressed it prints
//     desserts
// Find the end of the word with a loop of your own: text_length needs the same.

// BEGIN GAP
#include <stdio.h>

int main(void) {
    char word[31];
    if (scanf("%30s", word) != 1) {
        return 0;
    }
    size_t length = 0;
    while (word[length] != '\0') {
        length++;
    }
    for (size_t left = length; left > 0; left--) {
        printf("%c", word[left - 1]);
    }
    printf("\n");
    return 0;
}
// END GAP

// INPUT
// stressed
// OUTPUT
// desserts
// INPUT
// a
// OUTPUT
// a
// INPUT
// abcdefghijklmnopqrstuvwxyzABCD
// OUTPUT
// DCBAzyxwvutsrqponmlkjihgfedcba
// WHY
// The terminator's index is the length, so the last letter is at length - 1. A
// size_t is never negative, and a loop that ran while i >= 0 would not end.
// Counting the letters that are left, down to 1, avoids that.
