// Lesson 23 tested as most courses would: a dozen plain Criterion tests.
#include <criterion/criterion.h>

#include "knight_jump.h"

enum {
    START = 3,
    ALL_JUMPS = 0xFF
};

static void assert_jump(uint8_t valid, int jump, int across, int down) {
    const struct chessboard board = {0};
    int x = START;
    int y = START;
    cr_assert_eq(knight_jump(&board, &x, &y, valid, jump), across == 0 ? JUMP_REFUSED : JUMP_MOVED);
    cr_assert_eq(x, START + across);
    cr_assert_eq(y, START + down);
}

#define JUMP_TEST(name, valid, jump, across, down)                                                 \
    Test(knight_jump, name, .timeout = 5) {                                                        \
        assert_jump(valid, jump, across, down);                                                    \
    }

JUMP_TEST(jump_0, ALL_JUMPS, 0, -1, -2)
JUMP_TEST(jump_1, ALL_JUMPS, 1, 1, -2)
JUMP_TEST(jump_2, ALL_JUMPS, 2, 2, -1)
JUMP_TEST(jump_3, ALL_JUMPS, 3, 2, 1)
JUMP_TEST(jump_4, ALL_JUMPS, 4, 1, 2)
JUMP_TEST(jump_5, ALL_JUMPS, 5, -1, 2)
JUMP_TEST(jump_6, ALL_JUMPS, 6, -2, -1)
JUMP_TEST(jump_7, ALL_JUMPS, 7, -2, 1)
JUMP_TEST(too_high, ALL_JUMPS, 8, 0, 0)
JUMP_TEST(too_low, ALL_JUMPS, -1, 0, 0)
JUMP_TEST(empty_mask, 0, 3, 0, 0)
JUMP_TEST(other_bit, 1, 3, 0, 0)
