// The tips here say where to look, and leave the cure to the learner.
#include "bug_hunt.h"
#include "harness.h"
#include "support_chess.h"

enum {
    RANDOM_CASES = 256,
    SQUARES = CHESS_SIDE * CHESS_SIDE,
    LAST = CHESS_SIDE - 1,
    LARGEST_COUNT = 20,
    LEFT_OVER = 21845
};

static void show_piece(const struct chessboard *board, int x, int y, const char *name) {
    struct grid grid = chess_grid(board);
    grid_mark(&grid, x, y, '@');
    grid_legend(&grid, "@  the %s, at (%d, %d)", name, x, y);
    grid_legend(&grid, "capitals: the player's; small letters: the enemy's");
    chess_show_rows(&grid, y - 1, y + 1);
}

static void check_slide(struct chessboard position, int from, int y, int stop, int taken) {
    struct chessboard board = position;
    int x = from;
    show_piece(&board, from, y, "rook");
    const int got = rook_slide(&board, &x, y);
    tip("Step through the call. When does *x change, and by which line does the function leave?");
    expect_int("x afterwards", x, stop);
    expect_int("rook_slide", got, taken);
    expect_untouched(&board, &position);
}

// Chooses where the rook stops, and then places pieces that make it so.
static void check_random_slide(int from, int y) {
    struct chessboard board = chess_random_board(2);
    const int stop = chance_between(from, LAST);
    const int taken = stop > from && chance_one_in(2) ? chance_between(PAWN, KING) : EMPTY_SQUARE;
    for (int x = from + 1; x <= stop; x++) {
        chess_put(&board, x, y, x == stop ? taken : EMPTY_SQUARE);
    }
    if (taken == EMPTY_SQUARE) {
        chess_put(&board, stop + 1, y, -chance_between(PAWN, KING));
    }
    trying("a crowded board");
    check_slide(board, from, y, stop, taken);
}

Test(rook_slide, the_rook_ends_as_far_right_as_it_can_go) {
    static const struct {
        const char *name;
        const char *board;
        int from;
        int stop;
        int taken;
    } CASES[] = {
        {"an enemy in the way", "/.R...q.k", 1, 5, QUEEN},
        {"a clear row", "/.R", 1, LAST, EMPTY_SQUARE},
        {"a friend in the way", "/.R...P.k", 1, 4, EMPTY_SQUARE},
        {"a friend on the next square", "/.RB", 1, 1, EMPTY_SQUARE},
        {"a rook on the right edge", "/.......R/p", LAST, LAST, EMPTY_SQUARE},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        check_slide(chess_board(CASES[i].board), CASES[i].from, 1, CASES[i].stop, CASES[i].taken);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_random_slide(i % CHESS_SIDE, i / CHESS_SIDE % CHESS_SIDE);
    }
}

struct puzzle_case {
    const char *name;
    bool is_last_move;
    bool is_last_enemy;
    bool captured;
    enum puzzle_state state;
};

// `moves` and `enemies` are the counts to use where the case wants several.
static void check_puzzle(struct puzzle_case c, int moves, int enemies) {
    static const char *const STATES[] = {"PUZZLE_GOES_ON", "PUZZLE_SOLVED", "PUZZLE_FAILED"};
    const struct puzzle before = {c.is_last_move ? 1 : moves, c.is_last_enemy ? 1 : enemies};
    struct puzzle puzzle = before;
    trying("%s", c.name);
    show("before  moves_left is %d, and enemies_left is %d", before.moves_left,
         before.enemies_left);
    tip("List the questions that the header asks after a move. Which are asked on this path "
        "through the code, and in what order?");
    expect_enum(text("puzzle_move(&puzzle, %s)", c.captured ? "true" : "false"),
                (int)puzzle_move(&puzzle, c.captured), (int)c.state, STATES, COUNT(STATES));
    tip("Every move is counted, and every capture, however the puzzle then stands.");
    expect_int("moves_left afterwards", puzzle.moves_left, before.moves_left - 1);
    expect_int("enemies_left afterwards", puzzle.enemies_left, before.enemies_left - c.captured);
}

Test(puzzle_move, every_move_is_counted_and_then_judged) {
    static const struct puzzle_case CASES[] = {
        {"a quiet move", false, false, false, PUZZLE_GOES_ON},
        {"a capture", false, false, true, PUZZLE_GOES_ON},
        {"a move misses the last enemy", false, true, false, PUZZLE_GOES_ON},
        {"a move takes the last enemy", false, true, true, PUZZLE_SOLVED},
        {"the last move takes nothing", true, false, false, PUZZLE_FAILED},
        {"the last move takes one of several enemies", true, false, true, PUZZLE_FAILED},
        {"the last move misses the last enemy", true, true, false, PUZZLE_FAILED},
        {"the last move takes the last enemy", true, true, true, PUZZLE_SOLVED},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_puzzle(CASES[i], 2, 2);
    }
    for (size_t i = 0; i < RANDOM_CASES; i++) {
        check_puzzle(CASES[i % COUNT(CASES)], chance_between(2, LARGEST_COUNT),
                     chance_between(2, LARGEST_COUNT));
    }
}

static void check_king(const char *name, uint8_t open, uint8_t guarded, bool expected) {
    trying("%s", name);
    show("open     %s", chess_bits(open));
    show("guarded  %s", chess_bits(guarded));
    tip("Work out the safe steps on paper. Then see what number the code has for them.");
    expect_bool(text("king_can_step(0x%02X, 0x%02X)", open, guarded), king_can_step(open, guarded),
                expected);
}

Test(king_can_step, one_open_step_that_is_not_guarded_is_enough) {
    check_king("one step is open", 1, 0, true);
    check_king("no step is open", 0, 0, false);
    check_king("every open step is guarded", 3, 3, false);
    check_king("all eight steps are open", UINT8_MAX, 0, true);
    for (int step = 0; step < CHESS_SIDE; step++) {
        const uint8_t only = (uint8_t)(1U << step);
        check_king(text("only step %d is open", step), only, 0, true);
        check_king(text("only step %d is not guarded", step), UINT8_MAX, (uint8_t)~only, true);
    }
    for (int i = 0; i <= UINT8_MAX; i++) {
        const uint8_t guarded = (uint8_t)i;
        const uint8_t some = (uint8_t)chance_between(0, UINT8_MAX);
        const uint8_t way_out = (uint8_t)(1U << chance_between(0, LAST));
        check_king("every open step is guarded", guarded & some, guarded, false);
        check_king("there is a way out", some | way_out, guarded & (uint8_t)~way_out, true);
    }
}

static void check_pawn(struct chessboard position, int x, int y, int expected) {
    struct chessboard board = position;
    show_piece(&board, x, y, "pawn");
    tip("Which squares does the code look at for this pawn, and which should it?");
    expect_int(text("pawn_threats(board, %d, %d)", x, y), pawn_threats(&board, x, y), expected);
    expect_untouched(&board, &position);
}

static void check_random_pawn(int x, int y) {
    struct chessboard board = chess_random_board(1);
    int threats = 0;
    for (int side = x - 1; side <= x + 1; side += 2) {
        const bool exists = (unsigned)side < CHESS_SIDE && y != LAST;
        const bool is_threat = exists && chance_one_in(2);
        chess_put(&board, side, y + 1,
                  is_threat ? -chance_between(PAWN, KING) : chance_between(EMPTY_SQUARE, KING));
        threats += is_threat;
    }
    trying("a crowded board");
    check_pawn(board, x, y, threats);
}

Test(pawn_threats, a_pawn_attacks_only_squares_that_exist) {
    static const struct {
        const char *name;
        const char *board;
        int x;
        int y;
        int threats;
    } CASES[] = {
        {"a pawn that attacks two pieces", "/...p/..R.N", 3, 1, 2},
        {"a pawn with a piece straight ahead", "/...p/..qK", 3, 1, 0},
        {"a pawn on the left edge", "/p......Q/.P", 0, 1, 1},
        {"a pawn on the right edge", "/.......p/......B/Q", LAST, 1, 1},
        {"a pawn on the bottom row", "///////...p", 3, LAST, 0},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        check_pawn(chess_board(CASES[i].board), CASES[i].x, CASES[i].y, CASES[i].threats);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_random_pawn(i % CHESS_SIDE, i / CHESS_SIDE % CHESS_SIDE);
    }
}

static void check_columns(struct chessboard position, int old_count, struct column_list expected) {
    struct chessboard board = position;
    struct column_list list = {.count = old_count};
    for (int i = 0; i < CHESS_SIDE; i++) {
        list.columns[i] = LEFT_OVER;
    }
    chess_show(&board);
    open_columns(&board, &list);
    tip("Before the call list.count was %d. Watch it change.", old_count);
    expect_int("list.count", list.count, expected.count);
    expect_ints("list.columns", list.columns, expected.columns, (size_t)expected.count);
    expect_untouched(&board, &position);
}

// Clears away the pawns, and puts some back in each column that is not `open`.
static void check_random_columns(uint8_t open) {
    struct chessboard board = chess_random_board(3);
    struct column_list expected = {0};
    for (int x = 0; x < CHESS_SIDE; x++) {
        for (int y = 0; y < CHESS_SIDE; y++) {
            if (board.square[y][x] == PAWN || board.square[y][x] == -PAWN) {
                board.square[y][x] = EMPTY_SQUARE;
            }
        }
        if ((open >> x & 1U) != 0) {
            expected.columns[expected.count++] = x;
            continue;
        }
        for (int pawns = chance_between(1, 2); pawns > 0; pawns--) {
            chess_put(&board, x, chance_between(0, LAST), chance_one_in(2) ? PAWN : -PAWN);
        }
    }
    trying("a crowded board");
    check_columns(board, chance_between(-LARGEST_COUNT, LARGEST_COUNT), expected);
}

Test(open_columns, the_list_holds_the_columns_with_no_pawn_and_nothing_else) {
    const struct chessboard board = chess_board("..r/pp...p.p/////P..P..P/....K");
    const struct column_list open = {2, {2, 4}};
    trying("a list that was set to zero");
    check_columns(board, 0, open);
    trying("a list that was never given a value");
    check_columns(board, LEFT_OVER, open);
    trying("a list that has been used before");
    check_columns(board, 3, open);
    for (int columns = 0; columns <= UINT8_MAX; columns++) {
        check_random_columns((uint8_t)columns);
    }
}

Test(grains_on_square, each_square_has_twice_the_grains_of_the_last) {
    uint64_t expected = 1;
    for (int square = 0; square < SQUARES; square++) {
        const int x = square % CHESS_SIDE;
        const int y = square / CHESS_SIDE;
        trying("(%d, %d), after %d doublings", x, y, square);
        tip("Do not trust what an expression looks like. Ask gdb for its value with print, and "
            "for its type with whatis.");
        expect_size(text("grains_on_square(%d, %d)", x, y), grains_on_square(x, y), expected);
        expected += expected;
    }
    trying("the last square, asked for out of turn");
    expect_size("grains_on_square(7, 7)", grains_on_square(LAST, LAST), UINT64_MAX / 2 + 1);
}
