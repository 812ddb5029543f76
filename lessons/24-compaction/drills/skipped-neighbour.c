// format: 1
// kind: fix
// step: 2
// title: The space that got away
//
// drop_spaces should remove every space from a string. It misses some when they
// stand side by side. Repair it, so that the program prints
//     [0123][ab]

#include <stdio.h>
#include <string.h>

// Moves the rest of the string, with its terminator, over text[index].
static void remove_at(char text[], size_t index) {
    memmove(&text[index], &text[index + 1], strlen(&text[index]));
}

static void drop_spaces(char text[]) {
    size_t i = 0;
    while (text[i] != '\0') {
        // BEGIN GAP
        //| if (text[i] == ' ') {
        //|     remove_at(text, i);
        //| }
        //| i++;
        if (text[i] == ' ') {
            remove_at(text, i);
        } else {
            i++;
        }
        // END GAP
    }
}

int main(void) {
    char number[] = "01  2 3";
    char letters[] = "   ab";
    drop_spaces(number);
    drop_spaces(letters);
    printf("[%s][%s]\n", number, letters);
    return 0;
}

// OUTPUT
// [0123][ab]
// WHY
// After a removal, place i holds a character that has not been looked at, so i
// must stay where it is. A read index and a write index avoid the trap
// altogether, and move each character only once.
