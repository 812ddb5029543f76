// Lesson 01 another way: one printf prints the whole picture.
#include <stdio.h>

int main(void) {
    printf("TOWERS OF HANOI\n"
           "Move the pile and you win! \\o/\n"
           "Type \"quit\" to give up.\n"
           "\n"
           "     |          |          |     \n"
           "    OOO         |          |     \n"
           "   OOOOO        |          |     \n"
           "  OOOOOOO       |          |     \n"
           "*********************************\n"
           "     1          2          3     \n");
    return 0;
}
