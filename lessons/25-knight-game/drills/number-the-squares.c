// format: 1
// kind: write
// step: 4
// title: From a map to a list
//
// A garden's squares are numbered in reading order, from 0. Write list_moles,
// which stores the numbers of the squares that hold more than 0, in order, and
// returns how many there are. The program should print
//     [1][4][11]

#include <stdio.h>

#define WIDTH 4
#define HEIGHT 3

struct garden {
    int square[HEIGHT][WIDTH]; // square[y][x]
};

static int list_moles(const struct garden *garden, int list[]) {
    // BEGIN GAP
    //| // TODO: visit the squares in reading order, and number each mole's.
    //| return 0;
    int count = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (garden->square[y][x] > 0) {
                list[count] = y * WIDTH + x;
                count++;
            }
        }
    }
    return count;
    // END GAP
}

int main(void) {
    const struct garden garden = {{{0, 2, 0, 0}, {1, 0, -3, 0}, {0, 0, 0, 6}}};
    int list[WIDTH * HEIGHT];
    int count = list_moles(&garden, list);
    for (int i = 0; i < count; i++) {
        printf("[%d]", list[i]);
    }
    printf("\n");
    return 0;
}

// OUTPUT
// [1][4][11]
// WHY
// Reading order needs y in the outer loop, and a square's number steps over y
// whole rows of WIDTH. The list now repeats what the map says, so whatever
// changes one must change the other. hunt_start builds its list of enemies like
// this.
