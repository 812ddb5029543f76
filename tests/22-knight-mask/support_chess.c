#include "support_chess.h"

#include <stdlib.h>
#include <string.h>

#include "harness.h"

const struct chess_jump CHESS_JUMPS[KNIGHT_JUMPS] = {
    {-1, -2, "one left and two up"},  {1, -2, "one right and two up"},
    {2, -1, "two right and one up"},  {2, 1, "two right and one down"},
    {1, 2, "one right and two down"}, {-1, 2, "one left and two down"},
    {-2, -1, "two left and one up"},  {-2, 1, "two left and one down"},
};

// The letters of the codes from -KING to KING.
static const char LETTERS[] = "KQBNRP.prnbqk";

struct chessboard chess_board(const char *rows) {
    struct chessboard board = {0};
    int x = 0;
    int y = 0;
    for (const char *letter = rows; *letter != '\0'; letter++) {
        const char *found = strchr(LETTERS, *letter);
        if (*letter == '/') {
            x = 0;
            y++;
        } else if (found != NULL) {
            chess_put(&board, x++, y, (int)(found - LETTERS) - KING);
        }
    }
    return board;
}

struct chessboard chess_random_board(int one_in) {
    struct chessboard board = {0};
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            if (chance_one_in(one_in)) {
                const int piece = chance_between(PAWN, KING);
                chess_put(&board, x, y, chance_one_in(2) ? piece : -piece);
            }
        }
    }
    return board;
}

void chess_put(struct chessboard *board, int x, int y, int piece) {
    if ((unsigned)x < CHESS_SIDE && (unsigned)y < CHESS_SIDE) {
        board->square[y][x] = (int8_t)piece;
    }
}

char chess_letter(int piece) {
    if (piece < -KING || piece > KING) {
        return '?';
    }
    return LETTERS[piece + KING];
}

const char *chess_piece_words(int piece) {
    static const char *const NAMES[] = {"", "pawn", "rook", "knight", "bishop", "queen", "king"};
    if (piece == EMPTY_SQUARE) {
        return "nothing";
    }
    if (piece < -KING || piece > KING) {
        return text("the number %d", piece);
    }
    return text("the %s %s", piece < 0 ? "player's" : "enemy's", NAMES[abs(piece)]);
}

struct grid chess_grid(const struct chessboard *board) {
    struct grid grid = grid_make(CHESS_SIDE, CHESS_SIDE);
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            grid_mark(&grid, x, y, chess_letter(board->square[y][x]));
        }
    }
    return grid;
}

void chess_show_rows(const struct grid *grid, int top, int bottom) {
    const int first = top < 0 ? 0 : top;
    const int last = bottom < CHESS_SIDE ? bottom : CHESS_SIDE - 1;
    struct grid part = *grid;
    part.first_row = (char)('0' + first);
    part.rows = last - first + 1;
    for (int y = first; y <= last; y++) {
        memcpy(part.cells[y - first], grid->cells[y], sizeof part.cells[0]);
    }
    grid_show(&part);
}

void chess_show(const struct chessboard *board) {
    struct grid grid = chess_grid(board);
    grid_legend(&grid, "capitals       the player's pieces");
    grid_legend(&grid, "small letters  the enemy's");
    grid_show(&grid);
}

static const char *drawn_row(const struct chessboard *board, int y) {
    const char *row = text("%2d", y);
    for (int x = 0; x < CHESS_SIDE; x++) {
        row = text("%s %c", row, chess_letter(board->square[y][x]));
    }
    return row;
}

static void show_both(const struct chessboard *got, const struct chessboard *expected) {
    static const char HEADING[] = "   0 1 2 3 4 5 6 7";
    show_nothing();
    show("%-24s%s", "   expected", "   yours");
    show("%-24s%s", HEADING, HEADING);
    for (int y = 0; y < CHESS_SIDE; y++) {
        show("%-24s%s", drawn_row(expected, y), drawn_row(got, y));
    }
}

void expect_chessboard(const struct chessboard *got, const struct chessboard *expected) {
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            if (got->square[y][x] != expected->square[y][x]) {
                show_both(got, expected);
                fail_because("(%d, %d) should hold %s, and holds %s.", x, y,
                             chess_piece_words(expected->square[y][x]),
                             chess_piece_words(got->square[y][x]));
            }
        }
    }
}

void expect_untouched(const struct chessboard *board, const struct chessboard *before) {
    tip("This function only looks at the board. It must not change it.");
    expect_chessboard(board, before);
}

const char *chess_bits(uint8_t mask) {
    static const char *const NIBBLES[] = {"0000", "0001", "0010", "0011", "0100", "0101",
                                          "0110", "0111", "1000", "1001", "1010", "1011",
                                          "1100", "1101", "1110", "1111"};
    return text("%s %s", NIBBLES[mask / COUNT(NIBBLES)], NIBBLES[mask % COUNT(NIBBLES)]);
}
