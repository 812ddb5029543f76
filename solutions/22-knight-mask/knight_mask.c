// Lesson 22: bits and masks. knight_mask.h says what each function must do.
#include "knight_mask.h"

bool mask_has(uint8_t mask, int bit) {
    // BEGIN GAP mask_has
    //| // TODO: return whether this bit of the mask is set.
    //| return false;
    return (mask & (1U << bit)) != 0;
    // END GAP
}

uint8_t mask_with(uint8_t mask, int bit) {
    // BEGIN GAP mask_with
    //| // TODO: return the mask with this bit set.
    //| return 0;
    return (uint8_t)(mask | (1U << bit));
    // END GAP
}

uint8_t mask_without(uint8_t mask, int bit) {
    // BEGIN GAP mask_without
    //| // TODO: return the mask with this bit clear.
    //| return 0;
    return (uint8_t)(mask & ~(1U << bit));
    // END GAP
}

int mask_count(uint8_t mask) {
    // BEGIN GAP mask_count
    //| // TODO: return how many bits of the mask are set.
    //| return -1;
    int count = 0;
    for (unsigned rest = mask; rest != 0; rest >>= 1) {
        if ((rest & 1U) != 0) {
            count++;
        }
    }
    return count;
    // END GAP
}

bool on_chessboard(int x, int y) {
    // BEGIN GAP on_chessboard
    //| // TODO: return whether (x, y) is a square of the board.
    //| return false;
    return x >= 0 && x < CHESS_SIDE && y >= 0 && y < CHESS_SIDE;
    // END GAP
}

uint8_t knight_valid_jumps(const struct chessboard *board, int x, int y) {
    // BEGIN GAP knight_valid_jumps
    //| // TODO: return a mask with a bit set for each valid jump.
    //| return 0;
    static const int DX[KNIGHT_JUMPS] = {-1, 1, 2, 2, 1, -1, -2, -2};
    static const int DY[KNIGHT_JUMPS] = {-2, -2, -1, 1, 2, 2, -1, 1};

    uint8_t valid = 0;
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        int to_x = x + DX[jump];
        int to_y = y + DY[jump];
        // The bounds come first: && reads the square only if there is one.
        if (on_chessboard(to_x, to_y) && board->square[to_y][to_x] >= 0) {
            valid = mask_with(valid, jump);
        }
    }
    return valid;
    // END GAP
}
