// format: 1
// kind: write
// step: 4
// title: How many bytes?
//
// Write file_size. It returns the number of bytes in a file, or -1 if the file
// cannot be opened or read. It closes what it opens. The program should print
//     6 -1
// The file has a byte with the code 255 in it, which is not its end.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int file_size(const char path[]) {
    // BEGIN GAP
    //| // TODO: open, count until EOF, ask why it came, and close.
    //| return 0;
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return -1;
    }
    int size = 0;
    while (fgetc(file) != EOF) {
        size++;
    }
    bool failed = ferror(file);
    fclose(file);
    return failed ? -1 : size;
    // END GAP
}

int main(void) {
    FILE *file = fopen("sample.txt", "w");
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    fprintf(file, "ab%c cd", 255);
    fclose(file);
    printf("%d %d\n", file_size("sample.txt"), file_size("attic/none.txt"));
    remove("sample.txt");
    return 0;
}

// OUTPUT
// 6 -1
// WHY
// fgetc returns an int, in which 255 and EOF are different numbers. EOF comes
// both at the end and after an error, so ask ferror before the file is closed.
// read_whole_file is this function with somewhere to put the bytes.
