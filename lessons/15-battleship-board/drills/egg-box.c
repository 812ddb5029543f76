// format: 1
// kind: predict
// step: 1
// title: Off the end of a row
//
// An egg box has 2 rows and 3 columns, kept in one array. What does this print?

#include <stdio.h>

#define ROWS 2
#define COLUMNS 3

static void put(char box[], int row, int column, char egg) {
    box[row * COLUMNS + column] = egg;
}

int main(void) {
    char box[] = "......";
    put(box, 0, 1, 'a');
    put(box, 1, 2, 'b');
    put(box, 0, 3, 'c');
    put(box, 1, -1, 'd');
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        putchar(box[i]);
        if (i % COLUMNS == COLUMNS - 1) {
            putchar('\n');
        }
    }
    return 0;
}

// OUTPUT
// .ad
// c.b
// WHY
// Columns 3 and -1 do not exist, but they give the indexes 3 and 2, which do.
// So c and d each landed in a neighbouring row, and no sanitizer could object.
// Check the row and the column themselves, before you make an index of them.
