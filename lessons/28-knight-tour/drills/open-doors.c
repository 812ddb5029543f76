// format: 1
// kind: write
// step: 4
// title: Ways out of a square
//
// In a maze a dot is free and a # is a wall. Write count_exits, which counts
// the free squares directly above, below, left and right of (x, y). Use the two
// tables, and never look outside the maze. The program should print
//     1 3 1

#include <stdbool.h>
#include <stdio.h>

#define WIDTH 4
#define HEIGHT 3
#define STEPS 4

static const char MAZE[HEIGHT][WIDTH + 1] = {".#..", "....", "#.#."};

static int count_exits(int x, int y) {
    static const int DX[STEPS] = {0, 0, -1, 1};
    static const int DY[STEPS] = {-1, 1, 0, 0};
    // BEGIN GAP
    //| // TODO: try each step. Is the square there? Is it free?
    //| return 0;
    int exits = 0;
    for (int step = 0; step < STEPS; step++) {
        int to_x = x + DX[step];
        int to_y = y + DY[step];
        bool is_inside =
            to_x >= 0 && to_x < WIDTH && to_y >= 0 && to_y < HEIGHT;
        if (is_inside && MAZE[to_y][to_x] == '.') {
            exits++;
        }
    }
    return exits;
    // END GAP
}

int main(void) {
    printf("%d %d %d\n", count_exits(0, 0), count_exits(1, 1),
           count_exits(3, 2));
    return 0;
}

// OUTPUT
// 1 3 1
// WHY
// The steps differ only in two numbers, so one loop over a table tries them
// all. Ask whether a square exists before you look at it, and remember that y
// comes first in the index. list_exits does this with a knight's eight jumps,
// and stores what it finds.
