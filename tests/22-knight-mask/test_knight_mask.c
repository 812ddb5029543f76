// A byte has only 256 values, so the mask functions are tried on all of them.
#include <limits.h>

#include "harness.h"
#include "knight_mask.h"
#include "support_chess.h"

enum {
    RANDOM_CASES = 300,
    FIRST_MASK = 0x25, // 0010 0101
    EVERY_JUMP = 0xFF,
    MOVES_ON_AN_EMPTY_BOARD = 336 // OEIS A035008
};

static const uint8_t WORTH[KNIGHT_JUMPS] = {1, 2, 4, 8, 16, 32, 64, 128};

static const uint8_t EMPTY_BOARD_MASKS[CHESS_SIDE][CHESS_SIDE] = {
    {0x18, 0x38, 0xB8, 0xB8, 0xB8, 0xB8, 0xB0, 0xA0},
    {0x1C, 0x3C, 0xFC, 0xFC, 0xFC, 0xFC, 0xF0, 0xE0},
    {0x1E, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0xF3, 0xE1},
    {0x1E, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0xF3, 0xE1},
    {0x1E, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0xF3, 0xE1},
    {0x1E, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF, 0xF3, 0xE1},
    {0x0E, 0x0F, 0xCF, 0xCF, 0xCF, 0xCF, 0xC3, 0xC1},
    {0x06, 0x07, 0x47, 0x47, 0x47, 0x47, 0x43, 0x41},
};

static bool is_set(uint8_t mask, int bit) {
    return mask / WORTH[bit] % 2 == 1;
}

static int ones_in(uint8_t mask) {
    int ones = 0;
    for (const char *digit = chess_bits(mask); *digit != '\0'; digit++) {
        ones += *digit == '1';
    }
    return ones;
}

static void show_mask(uint8_t mask) {
    show("bit         7654 3210");
    show("mask        %s  (%d)", chess_bits(mask), mask);
}

static void expect_mask(const char *what, uint8_t got, uint8_t expected) {
    if (got != expected) {
        fail_because("%s\n  expected  %s  (%d)\n  yours     %s  (%d)", what, chess_bits(expected),
                     expected, chess_bits(got), got);
    }
}

static void for_each_bit(void (*check)(uint8_t mask, int bit)) {
    for (int i = 0; i <= UINT8_MAX; i++) {
        const uint8_t mask = (uint8_t)(FIRST_MASK + i);
        for (int bit = 0; bit < KNIGHT_JUMPS; bit++) {
            trying("bit %d, in a mask where it is %s", bit, is_set(mask, bit) ? "set" : "clear");
            show_mask(mask);
            check(mask, bit);
        }
    }
}

static void check_has(uint8_t mask, int bit) {
    tip("Masking with & leaves the bit's worth, here %d, or 0. Compare that with 0, not with 1.",
        WORTH[bit]);
    expect_bool(text("mask_has(%d, %d)", mask, bit), mask_has(mask, bit), is_set(mask, bit));
}

Test(mask_has, each_bit_of_each_byte_is_read) {
    for_each_bit(check_has);
}

static void check_with(uint8_t mask, int bit) {
    tip("A bit that is already set stays set. + would carry, and ^ would flip it.");
    expect_mask(text("mask_with(%d, %d)", mask, bit), mask_with(mask, bit),
                (uint8_t)(is_set(mask, bit) ? mask : mask + WORTH[bit]));
}

Test(mask_with, one_bit_is_set_and_the_others_stay) {
    for_each_bit(check_with);
}

static void check_without(uint8_t mask, int bit) {
    tip("Only this bit may change, and only from 1 to 0. It is ~ that flips every bit, not !.");
    expect_mask(text("mask_without(%d, %d)", mask, bit), mask_without(mask, bit),
                (uint8_t)(is_set(mask, bit) ? mask - WORTH[bit] : mask));
}

Test(mask_without, one_bit_is_cleared_and_the_others_stay) {
    for_each_bit(check_without);
}

Test(mask_count, the_set_bits_of_each_byte_are_counted) {
    for (int i = 0; i <= UINT8_MAX; i++) {
        const uint8_t mask = (uint8_t)(FIRST_MASK + i);
        trying("the mask %s", chess_bits(mask));
        tip("Each set bit counts as 1, whatever it is worth. Look at all eight, 0 to 7.");
        expect_int(text("mask_count(%d)", mask), mask_count(mask), ones_in(mask));
    }
}

static void check_place(int x, int y, bool expected) {
    trying("(%d, %d) is %s the board", x, y, expected ? "on" : "off");
    tip("There are four edges. x and y must each be at least 0 and at most 7.");
    expect_bool(text("on_chessboard(%d, %d)", x, y), on_chessboard(x, y), expected);
}

Test(on_chessboard, both_coordinates_run_from_0_to_7) {
    static const int OUTSIDE[] = {8, -1, 9, -2, 10, -8, 64, 256, -256, 65536, INT_MAX, INT_MIN};
    for (int i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
        check_place(i % CHESS_SIDE, i / CHESS_SIDE, true);
    }
    for (size_t i = 0; i < COUNT(OUTSIDE); i++) {
        for (int inside = 0; inside < CHESS_SIDE; inside++) {
            check_place(OUTSIDE[i], inside, false);
            check_place(inside, OUTSIDE[i], false);
        }
        for (size_t j = 0; j < COUNT(OUTSIDE); j++) {
            check_place(OUTSIDE[i], OUTSIDE[j], false);
        }
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int far = chance_between(CHESS_SIDE, RANDOM_CASES);
        check_place(chance_one_in(2) ? far : -far, i % CHESS_SIDE, false);
        check_place(i % CHESS_SIDE, chance_one_in(2) ? far : -far, false);
    }
}

static void show_knight(const struct chessboard *board, int x, int y) {
    struct grid grid = chess_grid(board);
    grid_mark(&grid, x, y, 'N');
    grid_legend(&grid, "N  the knight, at (%d, %d)", x, y);
    if (board->square[y][x] != PLAYER_KNIGHT) {
        grid_legend(&grid, "   (its square holds %d)", board->square[y][x]);
    }
    grid_legend(&grid, "capitals: the player's; small letters: the enemy's");
    chess_show_rows(&grid, y - 2, y + 2);
}

// Says in words why the lowest wrong bit is wrong.
static void explain(const struct chessboard *board, int x, int y, uint8_t got, uint8_t expected) {
    int jump = 0;
    while (is_set(got, jump) == is_set(expected, jump)) {
        jump++;
    }
    const int to_x = x + CHESS_JUMPS[jump].dx;
    const int to_y = y + CHESS_JUMPS[jump].dy;
    const char *found = is_set(EMPTY_BOARD_MASKS[y][x], jump)
                            ? text("holds %s", chess_piece_words(board->square[to_y][to_x]))
                            : "is off the board";
    tip("Bit %d should be %s: jump %d goes %s, and (%d, %d) %s.", jump,
        is_set(expected, jump) ? "set" : "clear", jump, CHESS_JUMPS[jump].words, to_x, to_y, found);
}

static uint8_t check_jumps(const struct chessboard *position, int x, int y, uint8_t expected) {
    struct chessboard board = *position;
    show_knight(&board, x, y);
    const uint8_t got = knight_valid_jumps(&board, x, y);
    if (got != expected) {
        explain(position, x, y, got, expected);
    }
    expect_mask(text("knight_valid_jumps(board, %d, %d)", x, y), got, expected);
    tip("This function only looks at the board. It must not change it.");
    expect_chessboard(&board, position);
    return got;
}

static uint8_t check_alone(const char *where, int x, int y) {
    struct chessboard board = {0};
    board.square[y][x] = PLAYER_KNIGHT;
    trying("a knight %s, at (%d, %d)", where, x, y);
    return check_jumps(&board, x, y, EMPTY_BOARD_MASKS[y][x]);
}

Test(knight_valid_jumps, an_empty_board_has_336_jumps_and_none_leaves_it) {
    static const int SQUARES_WITH[KNIGHT_JUMPS + 1] = {
        [2] = 4, [3] = 8, [4] = 20, [6] = 16, [8] = 16};
    check_alone("in the middle", 4, 3);
    check_alone("on the right edge", CHESS_SIDE - 1, 3);
    check_alone("on the left edge", 0, 3);
    check_alone("on the top edge", 4, 0);
    check_alone("on the bottom edge", 4, CHESS_SIDE - 1);

    int total = 0;
    int squares_with[KNIGHT_JUMPS + 1] = {0};
    for (int i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
        const int moves = ones_in(check_alone("alone", i % CHESS_SIDE, i / CHESS_SIDE));
        total += moves;
        squares_with[moves]++;
    }
    trying("all 64 squares of an empty board");
    expect_int("the jumps in all", total, MOVES_ON_AN_EMPTY_BOARD);
    expect_ints("the squares with 0 to 8 jumps", squares_with, SQUARES_WITH, COUNT(SQUARES_WITH));
}

static void check_one_piece(int jump, int piece) {
    struct chessboard board = chess_board("///....N");
    chess_put(&board, 4 + CHESS_JUMPS[jump].dx, 3 + CHESS_JUMPS[jump].dy, piece);
    trying("%s stands where jump %d lands", chess_piece_words(piece), jump);
    check_jumps(&board, 4, 3, (uint8_t)(piece < 0 ? EVERY_JUMP - WORTH[jump] : EVERY_JUMP));
}

// Chooses the answer first, and then places pieces that make it so.
static void check_crowded_board(int x, int y) {
    struct chessboard board = chess_random_board(2);
    const uint8_t open = (uint8_t)chance_between(0, UINT8_MAX);
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        chess_put(&board, x + CHESS_JUMPS[jump].dx, y + CHESS_JUMPS[jump].dy,
                  is_set(open, jump) ? chance_between(EMPTY_SQUARE, KING)
                                     : -chance_between(PAWN, KING));
    }
    trying("a crowded board, with the knight at (%d, %d)", x, y);
    check_jumps(&board, x, y, open & EMPTY_BOARD_MASKS[y][x]);
}

Test(knight_valid_jumps, only_the_players_own_pieces_block_a_jump) {
    for (int piece = PAWN; piece <= KING; piece++) {
        for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
            check_one_piece(jump, -piece);
            check_one_piece(jump, piece);
        }
    }
    const struct chessboard ringed = chess_board("//...PPP/...PNP/...PPP");
    trying("a knight jumps over the pieces around it");
    check_jumps(&ringed, 4, 3, EVERY_JUMP);

    for (int i = 0; i < RANDOM_CASES; i++) {
        check_crowded_board(i % CHESS_SIDE, i / CHESS_SIDE % CHESS_SIDE);
    }
}
