// Lesson 23: the knight's jump. knight_jump.h says what each function must do.
#include "knight_jump.h"

const char *jump_result_name(enum jump_result result) {
    // TODO: return the word for this result.
    return "";
}

int jump_points(enum jump_result result) {
    // TODO: return what this result is worth.
    return -1;
}

enum jump_result jump_landing(const struct chessboard *board, int x, int y) {
    // TODO: return what would come of landing on (x, y).
    return JUMP_REFUSED;
}

enum jump_result knight_jump(const struct chessboard *board, int *x, int *y,
                             uint8_t valid, int jump) {
    // Work on copies, so that a refused jump changes nothing.
    int to_x = *x;
    int to_y = *y;

    switch (jump) {
    case 0:
        // One left and two up.
        to_x -= 1;
        to_y -= 2;
        break;
    case 1:
        // One right and two up.
        to_x += 1;
        to_y -= 2;
        break;
    case 2:
        // TODO: move to_x and to_y as jump 2 does.
        break;
    case 3:
        // TODO: move to_x and to_y as jump 3 does.
        break;
    case 4:
        // TODO: move to_x and to_y as jump 4 does.
        break;
    case 5:
        // TODO: move to_x and to_y as jump 5 does.
        break;
    case 6:
        // TODO: move to_x and to_y as jump 6 does.
        break;
    case 7:
        // TODO: move to_x and to_y as jump 7 does.
        break;
    default:
        return JUMP_REFUSED;
    }

    // Only 0 to 7 get this far, so `jump` is a bit that the mask has room for.
    if ((valid & (1U << jump)) == 0) {
        return JUMP_REFUSED;
    }

    // The mask may be stale, so the board has the last word.
    if (to_x < 0 || to_x >= CHESS_SIDE || to_y < 0 || to_y >= CHESS_SIDE) {
        return JUMP_REFUSED;
    }
    int8_t target = board->square[to_y][to_x];
    if (target < EMPTY_SQUARE) {
        return JUMP_REFUSED;
    }

    *x = to_x;
    *y = to_y;
    return (enum jump_result)target;
}
