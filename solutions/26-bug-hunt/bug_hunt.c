// Lesson 26: the bug hunt. bug_hunt.h says what each function must do.
#include "bug_hunt.h"

#include <stdlib.h>

int rook_slide(const struct chessboard *board, int *x, int y) {
    // BEGIN GAP rook_slide
    //| // TODO: a rook with a clear row in front of it stays put.
    //| int to = *x;
    //| while (to + 1 < CHESS_SIDE && board->square[y][to + 1] >= 0) {
    //|     to++;
    //|     if (board->square[y][to] > 0) {
    //|         *x = to;
    //|         return board->square[y][to];
    //|     }
    //| }
    //| return EMPTY_SQUARE;
    while (*x + 1 < CHESS_SIDE && board->square[y][*x + 1] >= 0) {
        *x += 1;
        if (board->square[y][*x] > 0) {
            return board->square[y][*x];
        }
    }
    return EMPTY_SQUARE;
    // END GAP
}

enum puzzle_state puzzle_move(struct puzzle *puzzle, bool captured) {
    // BEGIN GAP puzzle_move
    //| // TODO: now and then a player plays on, with -1 moves left.
    //| puzzle->moves_left--;
    //| if (captured) {
    //|     puzzle->enemies_left--;
    //|     if (puzzle->enemies_left == 0) {
    //|         return PUZZLE_SOLVED;
    //|     }
    //| } else if (puzzle->moves_left == 0) {
    //|     return PUZZLE_FAILED;
    //| }
    //| return PUZZLE_GOES_ON;
    puzzle->moves_left--;
    if (captured) {
        puzzle->enemies_left--;
    }

    // Every move is judged, and a win on the last move is still a win.
    if (puzzle->enemies_left == 0) {
        return PUZZLE_SOLVED;
    }
    if (puzzle->moves_left == 0) {
        return PUZZLE_FAILED;
    }
    return PUZZLE_GOES_ON;
    // END GAP
}

bool king_can_step(uint8_t open, uint8_t guarded) {
    // BEGIN GAP king_can_step
    //| // TODO: some kings are said to be trapped with room all round them.
    //| int8_t safe = (int8_t)(open & ~guarded);
    //| return safe > 0;
    uint8_t safe = (uint8_t)(open & ~guarded);
    return safe != 0;
    // END GAP
}

int pawn_threats(const struct chessboard *board, int x, int y) {
    // BEGIN GAP pawn_threats
    //| // TODO: some pawns threaten pieces that are nowhere near them.
    //| int ahead = y + 1;
    //| int threats = 0;
    //| if (ahead >= 0) {
    //|     if (x - 1 >= 0 && board->square[ahead][x - 1] < 0) {
    //|         threats++;
    //|     }
    //|     if (x + 1 >= 0 && board->square[ahead][x + 1] < 0) {
    //|         threats++;
    //|     }
    //| }
    //| return threats;
    int ahead = y + 1;
    int threats = 0;
    if (ahead < CHESS_SIDE) {
        if (x - 1 >= 0 && board->square[ahead][x - 1] < 0) {
            threats++;
        }
        if (x + 1 < CHESS_SIDE && board->square[ahead][x + 1] < 0) {
            threats++;
        }
    }
    return threats;
    // END GAP
}

void open_columns(const struct chessboard *board, struct column_list *list) {
    // BEGIN GAP open_columns
    //| // TODO: this works in one program, and crashes in another.
    //| for (int x = 0; x < CHESS_SIDE; x++) {
    //|     bool has_pawn = false;
    //|     for (int y = 0; y < CHESS_SIDE; y++) {
    //|         if (abs(board->square[y][x]) == PAWN) {
    //|             has_pawn = true;
    //|         }
    //|     }
    //|     if (!has_pawn) {
    //|         list->columns[list->count] = x;
    //|         list->count++;
    //|     }
    //| }
    list->count = 0;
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
    // END GAP
}

uint64_t grains_on_square(int x, int y) {
    // BEGIN GAP grains_on_square
    //| // TODO: the whole board comes to about two thousand grains.
    //| int doublings = y * CHESS_SIDE + x;
    //| int grains = 2 ^ doublings;
    //| return (uint64_t)grains;
    int doublings = y * CHESS_SIDE + x;
    // A shift has the type of its left side, so the 1 must have 64 bits.
    return (uint64_t)1 << doublings;
    // END GAP
}
