// format: 1
// kind: predict
// step: 1
// title: What is left in the file?
//
// Suppose that every fopen succeeds. What does this print?

#include <stdio.h>
#include <stdlib.h>

static void write_line(const char mode[], const char line[]) {
    FILE *file = fopen("errands.txt", mode);
    if (file != NULL) {
        fputs(line, file);
        fclose(file);
    }
}

int main(void) {
    write_line("w", "bank\n");
    write_line("a", "post\n");
    write_line("w", "baker");
    write_line("a", "y\n");
    write_line("a", "home\n");

    FILE *file = fopen("errands.txt", "r");
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    char line[20];
    while (fgets(line, sizeof line, file) != NULL) {
        printf("go to %s", line);
    }
    fclose(file);
    remove("errands.txt");
    return 0;
}

// OUTPUT
// go to bakery
// go to home
// WHY
// The second "w" emptied the file, and the bank and the post were gone. "a"
// carries on from the last byte. fputs adds no newline of its own, so "baker"
// and "y" became one line.
