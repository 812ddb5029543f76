// Six functions from a chess program. The promises here are right, and the
// code that you are given does not keep them.
//
// The board is that of knight_mask.h: x runs to the right and y runs down,
// the enemy's pieces are positive and the player's negative. Every (x, y) that
// is passed in is on the board, and what that square itself holds does not
// matter. No function changes the board, or reads anything outside it.
#ifndef BUG_HUNT_H
#define BUG_HUNT_H

#include <stdbool.h>
#include <stdint.h>

#include "knight_mask.h"

// Slides the player's rook at (*x, y) to the right, as far as it can go. It
// stops at the edge, or just before a piece of the player's, or on the first
// enemy piece, which it takes. Stores the column where it stops in *x, and
// returns the code of the piece taken, or EMPTY_SQUARE if there is none.
int rook_slide(const struct chessboard *board, int *x, int y);

// A puzzle: take all the enemy's pieces in so many moves.
struct puzzle {
    int moves_left;
    int enemies_left;
};

enum puzzle_state {
    PUZZLE_GOES_ON,
    PUZZLE_SOLVED,
    PUZZLE_FAILED
};

// Records a move in a puzzle whose counts are both 1 or more. Every move takes
// 1 from moves_left, and a capture takes 1 from enemies_left as well. Returns
// PUZZLE_SOLVED if that leaves no enemy; otherwise PUZZLE_FAILED if it leaves
// no move; otherwise PUZZLE_GOES_ON.
enum puzzle_state puzzle_move(struct puzzle *puzzle, bool captured);

// A king has eight steps, with a bit for each. `open` has those that it has
// room for, and `guarded` those that the enemy attacks. Each may be any byte.
// Returns whether at least one step is open and not guarded.
bool king_can_step(uint8_t open, uint8_t guarded);

// An enemy pawn at (x, y) attacks (x - 1, y + 1) and (x + 1, y + 1), where
// those exist. Returns how many of them hold a piece of the player's: 0 to 2.
int pawn_threats(const struct chessboard *board, int x, int y);

struct column_list {
    int count;
    int columns[CHESS_SIDE]; // only the first `count` have a meaning
};

// Fills `list` with the columns in which neither side has a pawn, from left to
// right. The list may hold anything beforehand.
void open_columns(const struct chessboard *board, struct column_list *list);

// In the legend, the inventor of chess asks for one grain of rice on the first
// square, (0, 0), two on the next, (1, 0), and so on in reading order, with
// twice as many on each square as on the last. Returns how many lie on (x, y).
uint64_t grains_on_square(int x, int y);

#endif
