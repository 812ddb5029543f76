// format: 1
// kind: write
// step: 9
// title: Laying tiles
//
// Finish `lay_tiles`. It stores a value in every cell of the first `rows` rows:
// DARK in column 0 and all along the last of those rows, and PALE everywhere
// else. With 3 rows, main then prints
//
//     1000
//     1000
//     1111

#include <stdbool.h>
#include <stdio.h>

#define COLUMNS 4
#define PALE 0
#define DARK 1

void lay_tiles(int tiles[][COLUMNS], int rows) {
    // BEGIN GAP
    //| // TODO: store DARK or PALE in every cell.
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool is_dark = column == 0 || row == rows - 1;
            tiles[row][column] = is_dark ? DARK : PALE;
        }
    }
    // END GAP
}

int main(void) {
    int rows = 0;
    if (scanf("%d", &rows) != 1 || rows < 1 || rows > 5) {
        return 0;
    }
    int tiles[5][COLUMNS] = {{7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}};
    lay_tiles(tiles, rows);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            printf("%d", tiles[row][column]);
        }
        printf("\n");
    }
    return 0;
}

// INPUT
// 3
// OUTPUT
// 1000
// 1000
// 1111
// INPUT
// 1
// OUTPUT
// 1111
// INPUT
// 5
// OUTPUT
// 1000
// 1000
// 1000
// 1000
// 1111
// WHY
// Visit every cell, and let its row and column decide what goes in it. The pale
// cells must be stored too, because a table that you are given may hold
// anything, as those 7s show. `world_start` sets up the towers in the same way.
