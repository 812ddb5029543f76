// One jump of the knight: where it goes, and what comes of it.
//
// The board and the mask are those of knight_mask.h. x runs to the right and
// y runs down.
//
//         . 0 . 1 .        jump   0   1   2   3   4   5   6   7
//         6 . . . 2        dx    -1  +1  +2  +2  +1  -1  -2  -2
//         . . N . .        dy    -2  -2  -1  +1  +2  +2  -1  +1
//         7 . . . 3
//         . 5 . 4 .
#ifndef KNIGHT_JUMP_H
#define KNIGHT_JUMP_H

#include <stdint.h>

#include "knight_mask.h"

// A jump that is made has the number that its landing square holds.
enum jump_result {
    JUMP_REFUSED = -1,
    JUMP_MOVED = EMPTY_SQUARE,
    JUMP_TOOK_PAWN = PAWN,
    JUMP_TOOK_ROOK = ROOK,
    JUMP_TOOK_KNIGHT = KNIGHT,
    JUMP_TOOK_BISHOP = BISHOP,
    JUMP_TOOK_QUEEN = QUEEN,
    JUMP_TOOK_KING = KING
};

// Returns a word for the result, as a string that lasts and is never freed:
//
//     JUMP_REFUSED      "refused"        JUMP_TOOK_KNIGHT  "knight"
//     JUMP_MOVED        "empty"          JUMP_TOOK_BISHOP  "bishop"
//     JUMP_TOOK_PAWN    "pawn"           JUMP_TOOK_QUEEN   "queen"
//     JUMP_TOOK_ROOK    "rook"           JUMP_TOOK_KING    "king"
//
// For any other number it returns "unknown".
const char *jump_result_name(enum jump_result result);

// Returns what the result is worth: 1 for a pawn, 3 for a knight or a bishop,
// 5 for a rook, 9 for the queen, 100 for the king, and 0 for a jump that took
// nothing or was refused. `result` is one of the eight named above.
int jump_points(enum jump_result result);

// Returns what would come of landing on (x, y): JUMP_REFUSED if that is off
// the board or holds a piece of the player's, JUMP_MOVED if it is empty, and
// otherwise the result for taking the enemy piece there. x and y may be any
// ints. Leaves the board as it is, and reads nothing outside it.
enum jump_result jump_landing(const struct chessboard *board, int x, int y);

// Makes jump number `jump` with the knight at (*x, *y), which is on the board.
// `valid` is a mask of the jumps that are allowed. It may be any byte: it may
// be stale, that is, made for another position.
//
// Returns JUMP_REFUSED, and changes nothing, if
//   - `jump`, which may be any int, is not 0 to 7, or
//   - its bit is clear in `valid`, or
//   - its target is off the board or holds a piece of the player's.
// Otherwise it stores the target in *x and *y, whether or not a piece stands
// there, and returns JUMP_MOVED or the result for the piece taken.
//
// The pieces jumped over, and what the knight's own square holds, do not
// matter. Leaves the board as it is, and reads nothing outside it.
enum jump_result knight_jump(const struct chessboard *board, int *x, int *y,
                             uint8_t valid, int jump);

#endif
