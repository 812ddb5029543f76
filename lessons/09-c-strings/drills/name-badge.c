// format: 1
// kind: fix
// step: 10
// title: A name too long for its badge
//
// A badge has room for 7 letters. The program reads one word and prints it in
// brackets: [Ada] for Ada. Of a longer word it should print the first 7
// letters, [Barthol] for Bartholomew, but such a word wrecks it.

#include <stdio.h>

int main(void) {
    char name[8];
    // BEGIN GAP
    //| if (scanf("%s", name) != 1) {
    if (scanf("%7s", name) != 1) {
        // END GAP
        return 0;
    }
    printf("[%s]\n", name);
    return 0;
}

// INPUT
// Ada
// OUTPUT
// [Ada]
// INPUT
// Bartholomew
// OUTPUT
// [Barthol]
// INPUT
// Margaret
// OUTPUT
// [Margare]
// WHY
// A bare %s stores as many characters as are typed, and knows nothing of the
// array's size. The number in %7s is the most that it may take. It is one less
// than the size, because scanf adds a terminator after them.
