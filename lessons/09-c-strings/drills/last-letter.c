// format: 1
// kind: fix
// step: 8
// title: Right for just one length
//
// last_letter should return the last letter of a word, which is never empty.
// Repair it, so that the program prints
//     t s x

#include <stdio.h>
#include <string.h>

char last_letter(const char *word) {
    // BEGIN GAP
    //| return word[sizeof word - 1];
    return word[strlen(word) - 1];
    // END GAP
}

int main(void) {
    printf("%c %c %c\n", last_letter("elephant"), last_letter("hippopotamus"),
           last_letter("ox"));
    return 0;
}

// OUTPUT
// t s x
// WHY
// `word` is a pointer, so sizeof gives the size of a pointer, usually 8,
// whatever the string. That is why "elephant" can seem to work. Only a walk to
// the terminator finds the length, and strlen makes that walk.
