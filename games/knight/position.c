// Makes boards. A random one is built round a walk: the knight wanders, the
// king is put where it stops, and nothing is allowed to block its trail.
#include "position.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "knight_game.h"

enum {
    SQUARES = CHESS_SIDE * CHESS_SIDE,
    LONGEST_FILE = 1024,
    WANDERING_TRIES = 16,
    NEAREST_KING = 8, // in squares across plus squares down
    OWN_PIECES = 36, // dropped; some miss
    GUARDS = 6
};

// In the order of their codes, from -KING to KING.
static const char LETTERS[] = "KQBNRP.prnbqk";

static int count_between(const struct chessboard *board, int low, int high) {
    int count = 0;
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            if (board->square[y][x] >= low && board->square[y][x] <= high) {
                count++;
            }
        }
    }
    return count;
}

static const char *fault_in(const struct chessboard *board) {
    if (count_between(board, PLAYER_KNIGHT, PLAYER_KNIGHT) != 1) {
        return "A position needs exactly one N, your knight";
    }
    if (count_between(board, KING, KING) != 1) {
        return "A position needs exactly one k, the enemy's king";
    }
    if (count_between(board, PAWN, KING) > MAX_ENEMIES) {
        return "A position has at most 16 enemies";
    }
    return NULL;
}

const char *position_parse(const char *picture, struct chessboard *board) {
    int count = 0;
    for (const char *at = picture; *at != '\0'; at++) {
        if (isspace((unsigned char)*at)) {
            continue;
        }
        const char *letter = strchr(LETTERS, *at);
        if (letter == NULL) {
            return "A square is a dot, or one of prnbqk or PRNBQK";
        }
        if (count < SQUARES) {
            int8_t piece = (int8_t)(letter - LETTERS - KING);
            board->square[count / CHESS_SIDE][count % CHESS_SIDE] = piece;
        }
        count++;
    }
    return count == SQUARES ? fault_in(board) : "A position has 8 rows of 8";
}

const char *position_read(const char *path, struct chessboard *board) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return strerror(errno);
    }
    char picture[LONGEST_FILE + 1] = "";
    size_t length = fread(picture, 1, LONGEST_FILE, file);
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    fclose(file);
    if (problem != NULL) {
        return problem;
    }
    if (length == LONGEST_FILE) {
        return "This is too long to be a position";
    }
    return position_parse(picture, board);
}

static int random_below(int limit) {
    return rand() % limit;
}

// Puts the knight and the king on the board, with KNIGHT on each square of a
// walk between them. Returns false if they are too close to be worth a game.
static bool lay_trail(struct chessboard *board) {
    *board = (struct chessboard){0};
    int start_x = random_below(CHESS_SIDE);
    int start_y = random_below(CHESS_SIDE);
    int x = start_x;
    int y = start_y;
    for (int i = 0; i < WANDERING_TRIES; i++) {
        uint8_t valid = knight_valid_jumps(board, x, y);
        knight_jump(board, &x, &y, valid, random_below(KNIGHT_JUMPS));
        board->square[y][x] = KNIGHT;
    }
    board->square[y][x] = KING;
    board->square[start_y][start_x] = PLAYER_KNIGHT;
    return abs(x - start_x) + abs(y - start_y) >= NEAREST_KING;
}

// Does nothing if the square that it picks is occupied.
static void drop_piece(struct chessboard *board, int piece) {
    int x = random_below(CHESS_SIDE);
    int y = random_below(CHESS_SIDE);
    if (board->square[y][x] == EMPTY_SQUARE) {
        board->square[y][x] = (int8_t)piece;
    }
}

static void sweep_trail(struct chessboard *board) {
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            if (board->square[y][x] == KNIGHT) {
                board->square[y][x] = EMPTY_SQUARE;
            }
        }
    }
}

struct chessboard position_random(void) {
    struct chessboard board;
    bool is_far_enough = false;
    while (!is_far_enough) {
        is_far_enough = lay_trail(&board);
    }
    for (int i = 0; i < OWN_PIECES; i++) {
        drop_piece(&board, -PAWN);
    }
    sweep_trail(&board);
    // An enemy never blocks, so these may stand on the trail.
    for (int i = 0; i < GUARDS; i++) {
        drop_piece(&board, PAWN + random_below(QUEEN));
    }
    return board;
}
