// format: 1
// kind: fix
// step: 3
// title: The last price is counted twice
//
// The program writes three prices of one digit each to a file, and reads them
// back. It should print
//     total 9
// but it prints 13. Repair total_of.

#include <stdio.h>
#include <stdlib.h>

static int total_of(FILE *file) {
    int total = 0;
    char line[8] = "0";
    // BEGIN GAP
    //| while (!feof(file)) {
    //|     fgets(line, sizeof line, file);
    while (fgets(line, sizeof line, file) != NULL) {
        // END GAP
        total += line[0] - '0';
    }
    return total;
}

int main(void) {
    FILE *file = fopen("prices.txt", "w");
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    fputs("2\n3\n4\n", file);
    fclose(file);

    file = fopen("prices.txt", "r");
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    printf("total %d\n", total_of(file));
    fclose(file);
    remove("prices.txt");
    return 0;
}

// OUTPUT
// total 9
// WHY
// After the third line no read had failed yet, so feof said no. The fourth
// fgets did fail, and left the array as it was, with the 4 still in it. Read
// first, and test what the read returned.
