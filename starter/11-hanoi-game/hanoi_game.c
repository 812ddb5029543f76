// Lesson 11: the game loop. hanoi_game.h says what each function must do.
#include "hanoi_game.h"

#include <stdio.h>

#include "extras.h"
#include "screen.h"
#include "text_input.h"

// TODO: if you want helper functions for the drawing, put them here.

void draw_cell(int size, int discs) {
    // TODO: print the spaces, the pole or the disc, and the spaces again.
}

void draw_hanoi(struct hanoi *game) {
    screen_new_picture(); // on a terminal, this wipes the last picture away

    // TODO: print the rows, the base, the numbers and the count of moves.
}

void explain_move(enum move_status status) {
    // TODO: print the line that goes with this status.
}

void announce_win(struct hanoi *game) {
    // TODO: work out the least possible number of moves; print the line.
}

bool ask_tower(const char prompt[], struct hanoi *game, int *tower) {
    // TODO: ask until the answer is a number, or the player leaves.
    return false;
}

bool play_hanoi(struct hanoi *game) {
    // TODO: draw, ask, validate and apply, until the game is over.
    return false;
}
