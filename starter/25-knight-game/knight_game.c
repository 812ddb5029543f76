// Lesson 25: the hunt for the king. knight_game.h says what each function must
// do.
#include "knight_game.h"

#include <stdio.h>

#include "compaction.h"
#include "extras.h"
#include "screen.h"
#include "text_input.h"

void hunt_start(struct hunt *hunt, const struct chessboard *board) {
    // TODO: copy the board, find the knight, and list the enemies.
}

// TODO: helpers for hunt_draw can go here.

void hunt_draw(const struct hunt *hunt) {
    // TODO: print the board with its valid jumps, the count and the list.
}

// TODO: helpers for hunt_turn can go here.

struct hunt_event hunt_turn(struct hunt *hunt, int jump) {
    // TODO: make the jump if it is valid, and say what came of it.
    struct hunt_event event = {0};
    return event;
}

void hunt_report(struct hunt_event event) {
    // TODO: print the line for this kind of event.
}

enum hunt_end hunt_play(struct hunt *hunt) {
    // TODO: draw, ask, play the turn and report, until the hunt ends.
    return HUNT_QUIT;
}
