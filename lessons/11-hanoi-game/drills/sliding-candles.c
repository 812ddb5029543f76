// format: 1
// kind: fix
// step: 4
// title: Candles that slide
//
// Three candles are 1, 3 and 2 high. Their tops have slid to the left. Repair
// the program, so that it prints
//     [ | ]
//     [ ||]
//     [|||]

#include <stdio.h>

#define CANDLES 3

int main(void) {
    int height[CANDLES] = {1, 3, 2};
    for (int level = 3; level >= 1; level--) {
        putchar('[');
        for (int i = 0; i < CANDLES; i++) {
            // BEGIN GAP
            //| if (height[i] >= level) {
            //|     putchar('|');
            //| }
            putchar(height[i] >= level ? '|' : ' ');
            // END GAP
        }
        printf("]\n");
    }
    return 0;
}

// OUTPUT
// [ | ]
// [ ||]
// [|||]
// WHY
// A terminal puts each character straight after the last. So an empty place has
// to be printed too, as spaces of the same width as what might have stood
// there.
