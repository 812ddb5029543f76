// format: 1
// kind: order
// step: 6
// title: Down to the last match
//
// A player takes matches from a pile of 5. The program shows the pile at the
// start and after every move, the last included. For the moves 2 and 3 it
// prints
//     [|||||]
//     [|||]
//     []
// It also stops if the input ends. Every move is legal.

#include <stdio.h>

void draw_pile(int matches) {
    putchar('[');
    for (int i = 0; i < matches; i++) {
        putchar('|');
    }
    printf("]\n");
}

int main(void) {
    // BEGIN GAP
    //| while (matches > 0 || scanf("%d", &taken) == 1) {
    int matches = 5;
    int taken = 0;
    draw_pile(matches);
    while (matches > 0 && scanf("%d", &taken) == 1) {
        matches -= taken;
        draw_pile(matches);
    }
    // END GAP
    return 0;
}

// INPUT
// 2
// 3
// OUTPUT
// [|||||]
// [|||]
// []
// INPUT
// 1
// 1
// OUTPUT
// [|||||]
// [||||]
// [|||]
// INPUT
// 5
// 1
// OUTPUT
// [|||||]
// []
// WHY
// The first picture comes before the loop, and every later one follows a
// change, so the final position is shown too. The loop has two ways out. It
// goes on only while the game is unfinished and an answer has come.
