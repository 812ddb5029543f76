// Lesson 23 another way: a table in place of each switch.
#include "knight_jump.h"

// The results run from -1, so each one's row is its number plus 1.
static const struct {
    const char *name;
    int points;
} RESULTS[] = {
    {"refused", 0}, {"empty", 0},  {"pawn", 1},  {"rook", 5},
    {"knight", 3},  {"bishop", 3}, {"queen", 9}, {"king", 100},
};

static const int DX[KNIGHT_JUMPS] = {-1, 1, 2, 2, 1, -1, -2, -2};
static const int DY[KNIGHT_JUMPS] = {-2, -2, -1, 1, 2, 2, -1, 1};

const char *jump_result_name(enum jump_result result) {
    if (result < JUMP_REFUSED || result > JUMP_TOOK_KING) {
        return "unknown";
    }
    return RESULTS[result + 1].name;
}

int jump_points(enum jump_result result) {
    return RESULTS[result + 1].points;
}

enum jump_result jump_landing(const struct chessboard *board, int x, int y) {
    if (on_chessboard(x, y) && board->square[y][x] >= EMPTY_SQUARE) {
        return (enum jump_result)board->square[y][x];
    }
    return JUMP_REFUSED;
}

enum jump_result knight_jump(const struct chessboard *board, int *x, int *y,
                             uint8_t valid, int jump) {
    if (jump < 0 || jump >= KNIGHT_JUMPS || !mask_has(valid, jump)) {
        return JUMP_REFUSED;
    }
    enum jump_result result = jump_landing(board, *x + DX[jump], *y + DY[jump]);
    if (result != JUMP_REFUSED) {
        *x += DX[jump];
        *y += DY[jump];
    }
    return result;
}
