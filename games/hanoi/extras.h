// The words that a player may type in place of a tower: help and restart, and
// the hint, solve and undo that lessons 12 and 13 add.
#ifndef EXTRAS_H
#define EXTRAS_H

#include <stdbool.h>

#include "hanoi_moves.h"

// If `word` is one of them, carries it out and returns true. That may change
// the game, but never solves it. Otherwise does nothing and returns false.
bool extras_obey(const char word[], struct hanoi *game);

// Call this once after each legal move, so that undo can take the move back.
void extras_note_move(struct move move);

// The rest is for the game's main and for the tests.

// Names the function that shows the game after a word has changed it.
void extras_draw_with(void (*draw)(struct hanoi *game));

struct extras_notes {
    int count; // calls of extras_note_move since extras_forget
    struct move last;
};

struct extras_notes extras_noted(void);

// Forgets every move that was noted, and frees the memory that held them.
void extras_forget(void);

#endif
