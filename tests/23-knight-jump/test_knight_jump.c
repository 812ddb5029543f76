#include <limits.h>
#include <stdlib.h>

#include "harness.h"
#include "knight_jump.h"
#include "support_chess.h"

enum {
    RANDOM_CASES = 20,
    EVERY_JUMP = 0xFF,
    MIDDLE_X = 4,
    MIDDLE_Y = 3
};

// In order of their numbers, from -1.
static const struct result_case {
    enum jump_result result;
    int points;
    const char *constant;
    const char *name;
} RESULTS[] = {
    {JUMP_REFUSED, 0, "JUMP_REFUSED", "refused"},
    {JUMP_MOVED, 0, "JUMP_MOVED", "empty"},
    {JUMP_TOOK_PAWN, 1, "JUMP_TOOK_PAWN", "pawn"},
    {JUMP_TOOK_ROOK, 5, "JUMP_TOOK_ROOK", "rook"},
    {JUMP_TOOK_KNIGHT, 3, "JUMP_TOOK_KNIGHT", "knight"},
    {JUMP_TOOK_BISHOP, 3, "JUMP_TOOK_BISHOP", "bishop"},
    {JUMP_TOOK_QUEEN, 9, "JUMP_TOOK_QUEEN", "queen"},
    {JUMP_TOOK_KING, 100, "JUMP_TOOK_KING", "king"},
};

static const char *result_in_words(int result) {
    const bool has_name = result >= JUMP_REFUSED && result <= JUMP_TOOK_KING;
    return has_name ? text("%s (%d)", RESULTS[result + 1].constant, result) : text("%d", result);
}

static void expect_result(const char *call, int got, int expected) {
    if (got != expected) {
        fail_because("%s\n  expected  %s\n  yours     %s", call, result_in_words(expected),
                     result_in_words(got));
    }
}

static void check_unknown(int number) {
    trying("%d, which is no result", number);
    tip("An enum variable can hold a number that has no name. Something must still be returned.");
    expect_string(text("jump_result_name(%d)", number), jump_result_name((enum jump_result)number),
                  "unknown");
}

Test(jump_result_name, each_result_has_its_word_and_any_other_number_is_unknown) {
    static const int STRANGERS[] = {7, -2, 8, -3, 255, 256, INT_MAX, INT_MIN};
    const char *names[COUNT(RESULTS)];
    for (size_t i = 0; i < COUNT(RESULTS); i++) {
        trying("the word for %s", RESULTS[i].constant);
        tip("The header has the exact words, all in lower case.");
        names[i] = jump_result_name(RESULTS[i].result);
        expect_string(text("jump_result_name(%s)", RESULTS[i].constant), names[i], RESULTS[i].name);
    }
    for (size_t i = 0; i < COUNT(RESULTS); i++) {
        trying("the word for %s, after further calls", RESULTS[i].constant);
        tip("A word must last. Return a string literal, not an array that each call fills.");
        expect_string("the string that was returned", names[i], RESULTS[i].name);
    }
    for (size_t i = 0; i < COUNT(STRANGERS); i++) {
        check_unknown(STRANGERS[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int number = chance_between(JUMP_TOOK_KING + 1, UINT8_MAX);
        check_unknown(chance_one_in(2) ? number : -number);
    }
}

Test(jump_points, each_result_is_worth_its_points) {
    for (size_t i = 0; i < COUNT(RESULTS); i++) {
        trying("the points for %s", RESULTS[i].constant);
        tip("A piece's points are not its code. If you got another piece's points, look for a "
            "case that falls through into the next.");
        expect_int(text("jump_points(%s)", RESULTS[i].constant), jump_points(RESULTS[i].result),
                   RESULTS[i].points);
    }
}

static void check_landing(const struct chessboard *position, int x, int y, int expected) {
    struct chessboard board = *position;
    const int got = jump_landing(&board, x, y);
    if (got != expected) {
        chess_show(position);
        expect_result(text("jump_landing(board, %d, %d)", x, y), got, expected);
    }
    expect_untouched(&board, position);
}

static void check_landing_on(struct chessboard board, int x, int y, int piece) {
    chess_put(&board, x, y, piece);
    trying("(%d, %d) holds %s", x, y, chess_piece_words(piece));
    tip("%s", piece < 0 ? "Every piece of the player's, whatever its code, gives JUMP_REFUSED."
                        : "The row comes first: the square at (x, y) is square[y][x].");
    check_landing(&board, x, y, piece < 0 ? JUMP_REFUSED : piece);
}

static void check_landing_off(int x, int y) {
    const struct chessboard board = {0};
    trying("(%d, %d) is off the board", x, y);
    tip("Check that a square is on the board before you look at it.");
    check_landing(&board, x, y, JUMP_REFUSED);
}

Test(jump_landing, the_square_decides_the_result) {
    static const int OUTSIDE[] = {8, -1, 9, -2, 256, INT_MAX, INT_MIN};
    for (int piece = EMPTY_SQUARE; piece <= KING; piece++) {
        check_landing_on(chess_board(""), MIDDLE_X, MIDDLE_Y, piece);
        check_landing_on(chess_board(""), MIDDLE_X, MIDDLE_Y, -piece);
    }
    for (size_t i = 0; i < COUNT(OUTSIDE); i++) {
        for (int inside = 0; inside < CHESS_SIDE; inside++) {
            check_landing_off(OUTSIDE[i], inside);
            check_landing_off(inside, OUTSIDE[i]);
        }
        check_landing_off(OUTSIDE[i], OUTSIDE[i]);
    }
    for (int i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
        const struct chessboard board = chess_random_board(2);
        check_landing_on(board, i % CHESS_SIDE, i / CHESS_SIDE, chance_between(EMPTY_SQUARE, KING));
        check_landing_on(board, i % CHESS_SIDE, i / CHESS_SIDE, -chance_between(PAWN, KING));
    }
}

struct place {
    int x;
    int y;
};

struct jump_case {
    struct chessboard board;
    struct place from;
    uint8_t valid;
    int jump;
};

static bool same_place(struct place a, struct place b) {
    return a.x == b.x && a.y == b.y;
}

static struct place target_of(const struct jump_case *c) {
    return (struct place){c->from.x + CHESS_JUMPS[c->jump].dx, c->from.y + CHESS_JUMPS[c->jump].dy};
}

// Draws the rows around the knight, and further if a mark needs them.
static void show_jump(const struct jump_case *c, struct place expected, struct place got) {
    struct grid grid = chess_grid(&c->board);
    grid_legend(&grid, "N  the knight, at (%d, %d)", c->from.x, c->from.y);
    if (same_place(expected, c->from)) {
        grid_legend(&grid, "   expected to stay there");
    } else {
        grid_mark(&grid, expected.x, expected.y, 'o');
        grid_legend(&grid, "o  expected (%d, %d)", expected.x, expected.y);
    }
    if (same_place(got, expected)) {
        grid_legend(&grid, "   yours is there too");
    } else if (same_place(got, c->from)) {
        grid_legend(&grid, "   yours did not move");
    } else {
        grid_mark(&grid, got.x, got.y, 'x');
        grid_legend(&grid, "x  yours went to (%d, %d)", got.x, got.y);
    }
    grid_mark(&grid, c->from.x, c->from.y, 'N');
    const bool is_near =
        abs(expected.y - c->from.y) == 1 && llabs((long long)got.y - c->from.y) <= 1;
    const int reach = is_near ? 1 : 2;
    chess_show_rows(&grid, c->from.y - reach, c->from.y + reach);
}

// What to say when a jump that is allowed ends in the wrong place.
static const char *advice(const struct jump_case *c, struct place got) {
    const struct chess_jump *jump = &CHESS_JUMPS[c->jump];
    const struct place target = target_of(c);
    if (same_place(got, c->from)) {
        return text("Case %d must change to_x and to_y, and then break. The knight moves whether "
                    "or not it captures.",
                    c->jump);
    }
    if (got.x == target.x) {
        return text("y grows downwards: \"%s %s\" is y %c %d.", abs(jump->dy) == 1 ? "one" : "two",
                    jump->dy > 0 ? "down" : "up", jump->dy > 0 ? '+' : '-', abs(jump->dy));
    }
    return text("Jump %d is x %c %d and y %c %d. Does its case end with a break?", c->jump,
                jump->dx > 0 ? '+' : '-', abs(jump->dx), jump->dy > 0 ? '+' : '-', abs(jump->dy));
}

static void check_jump(const struct jump_case *c, int expected) {
    const char *call = text("knight_jump(board, &x, &y, 0x%02X, %d) from (%d, %d)", c->valid,
                            c->jump, c->from.x, c->from.y);
    const struct place end = expected == JUMP_REFUSED ? c->from : target_of(c);
    struct chessboard board = c->board;
    int x = c->from.x;
    int y = c->from.y;
    show("%s", call);
    const int result = knight_jump(&board, &x, &y, c->valid, c->jump);
    const struct place got = {x, y};
    if (!same_place(got, end)) {
        show_nothing();
        show_jump(c, end, got);
        fail_because("%s", expected == JUMP_REFUSED
                               ? "This jump must be refused, and a refused jump changes nothing."
                               : advice(c, got));
    }
    if (result != expected) {
        show_nothing();
        show_jump(c, end, got);
        tip("The knight is in the right place, but the result is wrong. A case only moves the "
            "copies and breaks. The code after the switch finds the result.");
        expect_result(call, result, expected);
    }
    expect_untouched(&board, &c->board);
}

static struct jump_case from_the_middle(uint8_t valid, int jump) {
    return (struct jump_case){chess_board("///....N"), {MIDDLE_X, MIDDLE_Y}, valid, jump};
}

// The board has `piece` where the jump lands, if that is on it.
static void check_jump_onto(struct jump_case c, int piece) {
    const struct place to = target_of(&c);
    const bool is_off = (unsigned)to.x >= CHESS_SIDE || (unsigned)to.y >= CHESS_SIDE;
    chess_put(&c.board, to.x, to.y, piece);
    trying("jump %d from (%d, %d) lands %s", c.jump, c.from.x, c.from.y,
           is_off ? "off the board" : text("on %s", chess_piece_words(piece)));
    check_jump(&c, is_off || piece < 0 ? JUMP_REFUSED : piece);
}

Test(knight_jump, each_jump_lands_on_its_own_square_and_takes_what_is_there) {
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        const struct jump_case c = from_the_middle(EVERY_JUMP, jump);
        trying("jump %d goes %s", jump, CHESS_JUMPS[jump].words);
        check_jump(&c, JUMP_MOVED);
    }
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        for (int piece = PAWN; piece <= KING; piece++) {
            check_jump_onto(from_the_middle((uint8_t)(1U << jump), jump), piece);
        }
    }
}

Test(knight_jump, a_jump_that_is_not_allowed_changes_nothing) {
    static const int NO_JUMPS[] = {8, -1, 9, -8, 32, 256, INT_MAX, INT_MIN};
    for (size_t i = 0; i < COUNT(NO_JUMPS); i++) {
        struct jump_case c = from_the_middle(EVERY_JUMP, NO_JUMPS[i]);
        c.board.square[MIDDLE_Y][MIDDLE_X] = EMPTY_SQUARE;
        trying("there is no jump %d", c.jump);
        check_jump(&c, JUMP_REFUSED);
    }
    for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
        struct jump_case c = from_the_middle((uint8_t)(EVERY_JUMP - (1U << jump)), jump);
        trying("bit %d is clear in the mask %s", jump, chess_bits(c.valid));
        check_jump(&c, JUMP_REFUSED);
        chess_put(&c.board, target_of(&c).x, target_of(&c).y, QUEEN);
        check_jump(&c, JUMP_REFUSED);
        for (int piece = PAWN; piece <= KING; piece++) {
            check_jump_onto(from_the_middle(EVERY_JUMP, jump), -piece);
        }
    }
}

// Every mask here allows the jump, so those at an edge or a friend are stale.
Test(knight_jump, every_jump_from_every_square_obeys_the_board) {
    for (int i = 0; i < CHESS_SIDE * CHESS_SIDE; i++) {
        struct jump_case c = {.board = chess_random_board(3),
                              .from = {i % CHESS_SIDE, i / CHESS_SIDE}};
        for (c.jump = 0; c.jump < KNIGHT_JUMPS; c.jump++) {
            c.valid = (uint8_t)((unsigned)chance_between(0, UINT8_MAX) | 1U << c.jump);
            check_jump_onto(c, chance_one_in(4) ? -chance_between(PAWN, KING)
                                                : chance_between(EMPTY_SQUARE, KING));
        }
    }
}
