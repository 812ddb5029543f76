// Moves in the Towers of Hanoi: judging them, making them and counting them.
//
// Apart from hanoi_start, every function here is given a game whose world is
// legal (see hanoi_world.h). Rows beyond row `discs` may hold anything.
#ifndef HANOI_MOVES_H
#define HANOI_MOVES_H

#include <stddef.h>

#include "hanoi_world.h"

// "Take the top disc of one tower and put it on another." The towers are 0, 1
// and 2, but a move is only a wish: its members may hold any int at all.
struct move {
    int from; // the source
    int to; // the destination
};

// Everything there is to know about one game.
struct hanoi {
    int world[MAX_ROWS][TOWERS];
    int discs; // 1 to MAX_DISCS
    int moves; // how many legal moves have been made
};

// What there is to say about a move. If several errors apply, the one that
// counts is the first in this list.
enum move_status {
    MOVE_OK,
    MOVE_NO_SOURCE, // `from` is not 0, 1 or 2
    MOVE_NO_DESTINATION, // `to` is not 0, 1 or 2
    MOVE_EMPTY_SOURCE, // there is no disc on `from`
    MOVE_SAME_TOWER, // `from` and `to` are the same
    MOVE_TOO_LARGE // the disc would land on a smaller one
};

// Returns the move that goes the other way: from `move.to` to `move.from`.
struct move reverse_move(struct move move);

// Sets up a new game with `discs` discs (1 to MAX_DISCS): the starting world,
// and no moves made. Every member may hold anything beforehand.
void hanoi_start(struct hanoi *game, int discs);

// Returns MOVE_OK if the move is legal, and otherwise its first error. Any
// disc may go on an empty tower. Leaves the game as it is.
enum move_status check_move(struct hanoi *game, struct move move);

// Returns what check_move says about the move. If that is MOVE_OK, it also
// moves the disc and adds 1 to `moves`. Otherwise it changes nothing.
enum move_status make_move(struct hanoi *game, struct move move);

// Makes the `count` moves in order, as make_move does, but stops at the first
// illegal one: neither that move nor any after it is made. Returns how many it
// made. `count` may be 0. Reaching the goal is no reason to stop.
size_t make_moves(struct hanoi *game, const struct move moves[], size_t count);

#endif
