// The rules: moving, pushing, and taking moves back.
#ifndef GAME_H
#define GAME_H

#include "level.h"

struct step {
    int down;
    int right;
};

// The history is a stack of these, the latest on top.
struct move {
    struct step step;
    bool is_push;
    struct move *earlier;
};

// A new game has a level, no latest move, and a count of 0.
struct game {
    struct level level;
    struct move *latest;
    size_t moves;
};

// Returns false, and changes nothing, if the porter is blocked. Ends the
// program if memory runs out.
bool game_move(struct game *game, struct step step);

// Returns false if there is no move to take back.
bool game_undo(struct game *game);

// Frees the history.
void game_free(struct game *game);

#endif
