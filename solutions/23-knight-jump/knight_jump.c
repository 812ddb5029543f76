// Lesson 23: the knight's jump. knight_jump.h says what each function must do.
#include "knight_jump.h"

const char *jump_result_name(enum jump_result result) {
    // BEGIN GAP jump_result_name
    //| // TODO: return the word for this result.
    //| return "";
    // There is no default, so that the compiler reports a missing result.
    switch (result) {
    case JUMP_REFUSED:
        return "refused";
    case JUMP_MOVED:
        return "empty";
    case JUMP_TOOK_PAWN:
        return "pawn";
    case JUMP_TOOK_ROOK:
        return "rook";
    case JUMP_TOOK_KNIGHT:
        return "knight";
    case JUMP_TOOK_BISHOP:
        return "bishop";
    case JUMP_TOOK_QUEEN:
        return "queen";
    case JUMP_TOOK_KING:
        return "king";
    }
    return "unknown";
    // END GAP
}

int jump_points(enum jump_result result) {
    // BEGIN GAP jump_points
    //| // TODO: return what this result is worth.
    //| return -1;
    switch (result) {
    case JUMP_TOOK_PAWN:
        return 1;
    case JUMP_TOOK_KNIGHT:
    case JUMP_TOOK_BISHOP:
        return 3;
    case JUMP_TOOK_ROOK:
        return 5;
    case JUMP_TOOK_QUEEN:
        return 9;
    case JUMP_TOOK_KING:
        return 100;
    default:
        return 0;
    }
    // END GAP
}

enum jump_result jump_landing(const struct chessboard *board, int x, int y) {
    // BEGIN GAP jump_landing
    //| // TODO: return what would come of landing on (x, y).
    //| return JUMP_REFUSED;
    if (!on_chessboard(x, y) || board->square[y][x] < EMPTY_SQUARE) {
        return JUMP_REFUSED;
    }
    // The results are numbered like the squares, so a cast translates.
    return (enum jump_result)board->square[y][x];
    // END GAP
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
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 2 does.
        //| break;
        to_x += 2;
        to_y -= 1;
        break;
        // END GAP
    case 3:
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 3 does.
        //| break;
        to_x += 2;
        to_y += 1;
        break;
        // END GAP
    case 4:
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 4 does.
        //| break;
        to_x += 1;
        to_y += 2;
        break;
        // END GAP
    case 5:
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 5 does.
        //| break;
        to_x -= 1;
        to_y += 2;
        break;
        // END GAP
    case 6:
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 6 does.
        //| break;
        to_x -= 2;
        to_y -= 1;
        break;
        // END GAP
    case 7:
        // BEGIN GAP knight_jump
        //| // TODO: move to_x and to_y as jump 7 does.
        //| break;
        to_x -= 2;
        to_y += 1;
        break;
        // END GAP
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
