// Lesson 26: the bug hunt. bug_hunt.h says what each function must do.
#include "bug_hunt.h"

#include <stdlib.h>

int rook_slide(const struct chessboard *board, int *x, int y) {
    // TODO: a rook with a clear row in front of it stays put.
    int to = *x;
    while (to + 1 < CHESS_SIDE && board->square[y][to + 1] >= 0) {
        to++;
        if (board->square[y][to] > 0) {
            *x = to;
            return board->square[y][to];
        }
    }
    return EMPTY_SQUARE;
}

enum puzzle_state puzzle_move(struct puzzle *puzzle, bool captured) {
    // TODO: now and then a player plays on, with -1 moves left.
    puzzle->moves_left--;
    if (captured) {
        puzzle->enemies_left--;
        if (puzzle->enemies_left == 0) {
            return PUZZLE_SOLVED;
        }
    } else if (puzzle->moves_left == 0) {
        return PUZZLE_FAILED;
    }
    return PUZZLE_GOES_ON;
}

bool king_can_step(uint8_t open, uint8_t guarded) {
    // TODO: some kings are said to be trapped with room all round them.
    int8_t safe = (int8_t)(open & ~guarded);
    return safe > 0;
}

int pawn_threats(const struct chessboard *board, int x, int y) {
    // TODO: some pawns threaten pieces that are nowhere near them.
    int ahead = y + 1;
    int threats = 0;
    if (ahead >= 0) {
        if (x - 1 >= 0 && board->square[ahead][x - 1] < 0) {
            threats++;
        }
        if (x + 1 >= 0 && board->square[ahead][x + 1] < 0) {
            threats++;
        }
    }
    return threats;
}

void open_columns(const struct chessboard *board, struct column_list *list) {
    // TODO: this works in one program, and crashes in another.
    for (int x = 0; x < CHESS_SIDE; x++) {
        bool has_pawn = false;
        for (int y = 0; y < CHESS_SIDE; y++) {
            if (abs(board->square[y][x]) == PAWN) {
                has_pawn = true;
            }
        }
        if (!has_pawn) {
            list->columns[list->count] = x;
            list->count++;
        }
    }
}

uint64_t grains_on_square(int x, int y) {
    // TODO: the whole board comes to about two thousand grains.
    int doublings = y * CHESS_SIDE + x;
    int grains = 2 ^ doublings;
    return (uint64_t)grains;
}
