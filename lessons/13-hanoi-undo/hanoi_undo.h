// A list of moves that grows as it needs to, and undo.
//
// Any call of malloc or realloc may fail, and the tests make them fail. No
// function here may leak memory. No count or capacity that the tests ask for is
// above 100,000.
#ifndef HANOI_UNDO_H
#define HANOI_UNDO_H

#include <stdbool.h>
#include <stddef.h>

#include "hanoi_moves.h"

// The moves of a game, oldest first. A new history is {NULL, 0, 0}.
//
// `moves` is NULL if `capacity` is 0. Otherwise it points to a block from
// malloc or realloc, with room for `capacity` moves, which the history owns.
// The first `count` are in use, so `count` is never more than `capacity`. All
// this is true of every history that you are given, and must stay true.
struct history {
    struct move *moves;
    size_t count;
    size_t capacity;
};

// Returns a new block from malloc that holds a copy of the `count` moves. The
// caller must free it. Returns NULL if `count` is 0, or if there is no memory.
struct move *copy_moves(const struct move moves[], size_t count);

// Frees the history's block, if it has one, and makes it a new history again.
// The struct itself belongs to the caller, and is not freed.
void history_free(struct history *history);

// Makes sure that there is room for `capacity` moves in all. If the history has
// that much room already, nothing changes. If not, its capacity becomes exactly
// `capacity`, and it keeps its moves and its count. Either way it returns true.
// If there is no memory, it returns false and the history is as it was.
bool history_reserve(struct history *history, size_t capacity);

// Adds `move` after the last one, and returns true. If there is room, the block
// and the capacity stay as they are. A full history grows first: a capacity of
// 0 becomes any number from 1 to 64, as you choose, and any other is doubled.
// If there is no memory, it returns false and the history is as it was.
bool history_push(struct history *history, struct move move);

// Takes back the last move in the history, which is the last that was made in
// `game`: the disc goes back, and game->moves and the history's count each go
// down by 1. The block, its capacity and the older moves stay. Returns true.
// If the history is empty, it changes nothing and returns false, whatever
// game->moves may be.
bool undo_move(struct hanoi *game, struct history *history);

#endif
