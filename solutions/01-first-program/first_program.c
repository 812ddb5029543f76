// Lesson 01: your first program. It prints the opening screen of the Towers of
// Hanoi. The exact picture is in lessons/01-first-program/first_program.h.
#include <stdio.h>

int main(void) {
    // BEGIN GAP title
    //| // TODO: print the title, TOWERS OF HANOI, on a line of its own.
    printf("TOWERS OF HANOI\n");
    // END GAP

    // BEGIN GAP greeting
    //| // TODO: print these two lines, and then an empty one.
    //| // Move the pile and you win! \o/
    //| // Type "quit" to give up.
    printf("Move the pile and you win! \\o/\n");
    printf("Type \"quit\" to give up.\n");
    printf("\n");
    // END GAP

    // BEGIN GAP towers
    //| // TODO: print the four rows of the towers. The top row is ready for you:
    //| // remove the two slashes in front of it.
    //| // printf("     |          |          |\n");
    printf("     |          |          |\n");
    printf("    OOO         |          |\n");
    printf("   OOOOO        |          |\n");
    printf("  OOOOOOO       |          |\n");
    // END GAP

    // BEGIN GAP base
    //| // TODO: print a line of 33 stars, then a line with the towers' numbers.
    printf("*********************************\n");
    printf("     1          2          3\n");
    // END GAP

    return 0;
}
