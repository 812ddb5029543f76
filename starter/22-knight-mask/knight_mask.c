// Lesson 22: bits and masks. knight_mask.h says what each function must do.
#include "knight_mask.h"

bool mask_has(uint8_t mask, int bit) {
    // TODO: return whether this bit of the mask is set.
    return false;
}

uint8_t mask_with(uint8_t mask, int bit) {
    // TODO: return the mask with this bit set.
    return 0;
}

uint8_t mask_without(uint8_t mask, int bit) {
    // TODO: return the mask with this bit clear.
    return 0;
}

int mask_count(uint8_t mask) {
    // TODO: return how many bits of the mask are set.
    return -1;
}

bool on_chessboard(int x, int y) {
    // TODO: return whether (x, y) is a square of the board.
    return false;
}

uint8_t knight_valid_jumps(const struct chessboard *board, int x, int y) {
    // TODO: return a mask with a bit set for each valid jump.
    return 0;
}
