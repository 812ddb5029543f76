// Lesson 01: your first program. It prints the opening screen of the Towers of
// Hanoi. The exact picture is in lessons/01-first-program/first_program.h.
#include <stdio.h>

int main(void) {
    // TODO: print the title, TOWERS OF HANOI, on a line of its own.

    // TODO: print these two lines, and then an empty one.
    // Move the pile and you win! \o/
    // Type "quit" to give up.

    // TODO: print the four rows of the towers. The top row is ready for you:
    // remove the two slashes in front of it.
    // printf("     |          |          |\n");

    // TODO: print a line of 33 stars, then a line with the towers' numbers.

    return 0;
}
