// Lesson 26 another way: each function rewritten so that its fault has no
// place to hide.
#include "bug_hunt.h"

// Off the board there is nothing, so that no caller needs a bound of its own.
static int piece_at(const struct chessboard *board, int x, int y) {
    return on_chessboard(x, y) ? board->square[y][x] : EMPTY_SQUARE;
}

int rook_slide(const struct chessboard *board, int *x, int y) {
    int next = *x + 1;
    while (next < CHESS_SIDE && piece_at(board, next, y) == EMPTY_SQUARE) {
        next++;
    }
    bool captures = piece_at(board, next, y) > 0;
    *x = captures ? next : next - 1;
    return captures ? piece_at(board, next, y) : EMPTY_SQUARE;
}

enum puzzle_state puzzle_move(struct puzzle *puzzle, bool captured) {
    puzzle->moves_left--;
    puzzle->enemies_left -= captured ? 1 : 0;
    if (puzzle->enemies_left == 0) {
        return PUZZLE_SOLVED;
    }
    return puzzle->moves_left == 0 ? PUZZLE_FAILED : PUZZLE_GOES_ON;
}

bool king_can_step(uint8_t open, uint8_t guarded) {
    return (open | guarded) != guarded;
}

int pawn_threats(const struct chessboard *board, int x, int y) {
    int threats = 0;
    for (int dx = -1; dx <= 1; dx += 2) {
        if (piece_at(board, x + dx, y + 1) < 0) {
            threats++;
        }
    }
    return threats;
}

static bool has_pawn(const struct chessboard *board, int x) {
    for (int y = 0; y < CHESS_SIDE; y++) {
        if (piece_at(board, x, y) == PAWN || piece_at(board, x, y) == -PAWN) {
            return true;
        }
    }
    return false;
}

void open_columns(const struct chessboard *board, struct column_list *list) {
    struct column_list found = {0};
    for (int x = 0; x < CHESS_SIDE; x++) {
        if (!has_pawn(board, x)) {
            found.columns[found.count] = x;
            found.count++;
        }
    }
    *list = found;
}

uint64_t grains_on_square(int x, int y) {
    uint64_t grains = 1;
    for (int square = 0; square < y * CHESS_SIDE + x; square++) {
        grains *= 2;
    }
    return grains;
}
