// Lesson 22 another way: start with every jump, and strike out the bad ones.
#include "knight_mask.h"

bool mask_has(uint8_t mask, int bit) {
    return ((mask >> bit) & 1) == 1;
}

uint8_t mask_with(uint8_t mask, int bit) {
    mask |= (uint8_t)(1U << bit);
    return mask;
}

uint8_t mask_without(uint8_t mask, int bit) {
    return (uint8_t)(mask_with(mask, bit) ^ (1U << bit));
}

int mask_count(uint8_t mask) {
    int count = 0;
    while (mask != 0) {
        mask &= (uint8_t)(mask - 1); // clears the lowest set bit
        count++;
    }
    return count;
}

bool on_chessboard(int x, int y) {
    // As an unsigned number, a negative one is very large.
    return (unsigned)x < CHESS_SIDE && (unsigned)y < CHESS_SIDE;
}

// The bit of `jump` if the knight cannot land on (x, y), and otherwise 0.
static unsigned barred(const struct chessboard *board, int x, int y, int jump) {
    if (!on_chessboard(x, y) || board->square[y][x] < 0) {
        return 1U << jump;
    }
    return 0;
}

uint8_t knight_valid_jumps(const struct chessboard *board, int x, int y) {
    unsigned bad = barred(board, x - 1, y - 2, 0);
    bad |= barred(board, x + 1, y - 2, 1);
    bad |= barred(board, x + 2, y - 1, 2);
    bad |= barred(board, x + 2, y + 1, 3);
    bad |= barred(board, x + 1, y + 2, 4);
    bad |= barred(board, x - 1, y + 2, 5);
    bad |= barred(board, x - 2, y - 1, 6);
    bad |= barred(board, x - 2, y + 1, 7);
    return (uint8_t)~bad;
}
