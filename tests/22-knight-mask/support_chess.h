// Builds and draws chessboards, for the tests of every knight lesson.
//
// A square is written as a letter: . for empty, p r n b q k for the enemy's
// pawn, rook, knight, bishop, queen and king, and capitals for the player's.
#ifndef SUPPORT_CHESS_H
#define SUPPORT_CHESS_H

#include <stdint.h>

#include "grid.h"
#include "knight_mask.h"

// The header's table of jumps, with each in words: "two right and one down".
struct chess_jump {
    int dx;
    int dy;
    const char *words;
};

extern const struct chess_jump CHESS_JUMPS[KNIGHT_JUMPS];

// From rows of letters, top first, with / between them. What is left out is
// empty: "/..N/k" has the player's knight at (2, 1) and the king at (0, 2).
struct chessboard chess_board(const char *rows);

// About one square in `one_in` holds a piece, of any kind and either side.
struct chessboard chess_random_board(int one_in);

// A place off the board is ignored.
void chess_put(struct chessboard *board, int x, int y, int piece);

// '?' for a number that is no piece's code.
char chess_letter(int piece);

// "nothing", "the enemy's rook", "the player's pawn".
const char *chess_piece_words(int piece);

// The board as a grid, to add marks and a legend to.
struct grid chess_grid(const struct chessboard *board);

// Shows only the rows from `top` to `bottom`, or those of them that exist.
void chess_show_rows(const struct grid *grid, int top, int bottom);

// Shows the whole board, with a legend for its letters.
void chess_show(const struct chessboard *board);

// Compares every square, and shows the boards side by side if they differ.
void expect_chessboard(const struct chessboard *got, const struct chessboard *expected);

// The same, for a function that has no business changing the board.
void expect_untouched(const struct chessboard *board, const struct chessboard *before);

// In binary, bit 7 first: "0000 0101".
const char *chess_bits(uint8_t mask);

#endif
