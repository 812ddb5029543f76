// The world of the knight's game, and the byte that says where it may jump.
//
// The board is 8 squares by 8. x runs to the right and y runs down, both from
// 0 to 7. A square holds EMPTY_SQUARE or a piece's code: positive for a piece
// of the enemy's, and negative for one of the player's.
//
// A knight has eight jumps. Their numbers are fixed, and 6 and 7 break the
// clockwise run:
//
//         . 0 . 1 .        jump   0   1   2   3   4   5   6   7
//         6 . . . 2        dx    -1  +1  +2  +2  +1  -1  -2  -2
//         . . N . .        dy    -2  -2  -1  +1  +2  +2  -1  +1
//         7 . . . 3
//         . 5 . 4 .
//
// A mask is a byte with one bit for each jump. Bit 0 is the lowest, worth 1,
// and bit 7 the highest, worth 128. Below, `mask` may be any byte, and `bit`
// is always 0 to 7.
#ifndef KNIGHT_MASK_H
#define KNIGHT_MASK_H

#include <stdbool.h>
#include <stdint.h>

#define CHESS_SIDE 8
#define KNIGHT_JUMPS 8

enum piece {
    EMPTY_SQUARE = 0,
    PAWN = 1,
    ROOK = 2,
    KNIGHT = 3,
    BISHOP = 4,
    QUEEN = 5,
    KING = 6
};

#define PLAYER_KNIGHT (-KNIGHT)

struct chessboard {
    int8_t square[CHESS_SIDE][CHESS_SIDE]; // square[y][x], from -6 to 6
};

// Returns whether this bit of `mask` is set.
bool mask_has(uint8_t mask, int bit);

// Returns `mask` with this bit set, whether or not it was set before. The
// other bits stay as they are.
uint8_t mask_with(uint8_t mask, int bit);

// Returns `mask` with this bit clear, whether or not it was clear before. The
// other bits stay as they are.
uint8_t mask_without(uint8_t mask, int bit);

// Returns how many bits of `mask` are set: 0 to 8.
int mask_count(uint8_t mask);

// Returns whether (x, y) is a square of the board. x and y may be any ints.
bool on_chessboard(int x, int y);

// Returns the mask of valid jumps for a knight of the player's at (x, y). Bit
// n is set when jump n lands on the board, on a square that is empty or holds
// an enemy piece. The pieces that it jumps over do not matter.
//
// (x, y) is on the board, and what that square holds does not matter either.
// Leaves the board as it is, and reads nothing outside it.
uint8_t knight_valid_jumps(const struct chessboard *board, int x, int y);

#endif
