#include <limits.h>

#include "decisions.h"
#include "harness.h"

enum {
    FURTHEST = 1000,
    MAX_SIDE = 26,
    MAX_DISC = 10,
    MAX_MENU = 100,
    RANDOM_CASES = 100
};

Test(mark_for_shot, a_hit_is_a_star_and_a_miss_is_a_dash) {
    trying("a shot that hit");
    tip("Return the mark, as one character in single quotes. Printing it is not enough.");
    expect_char("mark_for_shot(true)", mark_for_shot(true), '*');

    trying("a shot that missed");
    tip("`hit` is a condition all by itself. If you compare it, use ==, as a single = changes "
        "it.");
    expect_char("mark_for_shot(false)", mark_for_shot(false), '-');
}

static void check_step(int from, int to, int expected) {
    trying("from %d towards %d", from, to);
    tip("There are three cases: `to` is larger, smaller or the same. The step is 1, -1 or 0, "
        "however far there is to go.");
    expect_int(text("step_towards(%d, %d)", from, to), step_towards(from, to), expected);
}

static void check_steps_between(int low, int high) {
    check_step(low, high, 1);
    check_step(high, low, -1);
    check_step(low, low, 0);
    check_step(high, high, 0);
}

Test(step_towards, the_step_is_up_or_down_or_none) {
    static const int PAIRS[][2] = {{2, 5},  {3, 4},   {0, 1},
                                   {-1, 0}, {-7, -2}, {-FURTHEST, FURTHEST}};
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        check_steps_between(PAIRS[i][0], PAIRS[i][1]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int low = chance_between(-FURTHEST, FURTHEST - 1);
        check_steps_between(low, chance_between(low + 1, FURTHEST));
    }
}

// Tries each kind of row with each kind of column. Only the first three kinds
// are on the board.
static void check_board(int rows, int columns) {
    enum {
        KINDS_INSIDE = 3
    };
    static const char *const KINDS[] = {
        "a middle",
        "the first",
        "the last",
        "one past the last",
        "one before the first",
        "a far too large",
        "a far too small",
        "the largest",
        "the smallest",
    };
    const int row_of[] = {rows / 2, 0, rows - 1, rows, -1, rows + 9, -9, INT_MAX, INT_MIN};
    const int column_of[] = {columns / 2, 0,  columns - 1, columns, -1,
                             columns + 9, -9, INT_MAX,     INT_MIN};
    for (size_t i = 0; i < COUNT(KINDS); i++) {
        for (size_t j = 0; j < COUNT(KINDS); j++) {
            const int row = row_of[i];
            const int column = column_of[j];
            trying("%s row, %s column", KINDS[i], KINDS[j]);
            show("the board  rows 0 to %d, columns 0 to %d", rows - 1, columns - 1);
            show("the cell   row %d, column %d", row, column);
            tip("Counting starts at 0, so there is no row %d and no column %d. Join four "
                "comparisons with &&: 0 <= row < rows does not work in C.",
                rows, columns);
            expect_bool(text("is_on_board(%d, %d, %d, %d)", row, column, rows, columns),
                        is_on_board(row, column, rows, columns),
                        i < KINDS_INSIDE && j < KINDS_INSIDE);
        }
    }
}

Test(is_on_board, both_the_row_and_the_column_must_exist) {
    static const int BOARDS[][2] = {{5, 5}, {2, 4}, {4, 2}, {1, 1}, {MAX_SIDE, MAX_SIDE}};
    for (size_t i = 0; i < COUNT(BOARDS); i++) {
        check_board(BOARDS[i][0], BOARDS[i][1]);
    }
    for (int rows = 1; rows <= MAX_SIDE; rows++) {
        check_board(rows, chance_between(1, MAX_SIDE));
    }
}

static void check_placing(int disc, int top, bool expected) {
    trying("%s onto %s", disc == 0 ? "no disc" : text("disc %d", disc),
           top == 0 ? "an empty tower" : text("disc %d", top));
    tip("A 0 is not a very small disc. No disc can go nowhere, and a real disc can go on an "
        "empty tower or on a larger disc.");
    expect_bool(text("may_place_disc(%d, %d)", disc, top), may_place_disc(disc, top), expected);
}

Test(may_place_disc, a_disc_needs_a_larger_one_or_an_empty_tower) {
    for (int small = 1; small <= MAX_DISC; small++) {
        for (int large = small + 1; large <= MAX_DISC; large++) {
            check_placing(small, large, true);
            check_placing(large, small, false);
        }
    }
    for (int disc = 1; disc <= MAX_DISC; disc++) {
        check_placing(disc, 0, true);
        check_placing(disc, disc, false);
        check_placing(0, disc, false);
    }
    check_placing(0, 0, false);
}

static void check_cell(int disc, const char *expected) {
    trying("the cell for the number %d", disc);
    tip("Print exactly 11 characters, with the spaces on both sides and no newline. If two cells "
        "came out, a `break` is missing.");
    print_small_cell(disc);
    expect_string(text("print_small_cell(%d) prints", disc), printed(), expected);
}

Test(print_small_cell, every_cell_is_eleven_characters_wide) {
    static const char *const CELLS[] = {"     |     ", "    OOO    ", "   OOOOO   ", "  OOOOOOO  "};
    static const char UNKNOWN[] = "     ?     ";
    const int known = (int)COUNT(CELLS);
    for (int disc = 0; disc < known; disc++) {
        check_cell(disc, CELLS[disc]);
    }
    for (int beyond = 0; beyond < MAX_DISC; beyond++) {
        check_cell(known + beyond, UNKNOWN);
        check_cell(-1 - beyond, UNKNOWN);
    }
    check_cell(chance_between(known, INT_MAX / 2), UNKNOWN);
    check_cell(chance_between(INT_MIN / 2, -1), UNKNOWN);
}

static void check_number(int highest, const char *number, const char *rest, int expected) {
    trying("a number, for a menu of 1 to %d", highest);
    supply_input(text("%s%s", number, rest));
    tip("Return the number if it is 1 to %d, both included, and 0 for any other number. scanf "
        "puts the number in your variable, and returns only a count.",
        highest);
    expect_int(text("read_choice(%d)", highest), read_choice(highest), expected);
    tip("Call scanf once, with nothing after the %%d. A space or a \\n there makes it read on, "
        "and wait for the player to type more.");
    expect_string("the input that is left afterwards", unread_input(), rest);
}

Test(read_choice, a_number_is_checked_against_the_menu) {
    static const struct {
        const char *number;
        const char *rest;
        int highest;
        int expected;
    } CASES[] = {
        {"2", "\n", 3, 2},
        {"1", "\n", 3, 1},
        {"3", "\n", 3, 3},
        {"4", "\n", 3, 0},
        {"0", "\n", 3, 0},
        {"-1", "\n", 3, 0},
        {"\n  2", "\n", 3, 2},
        {"3", " 1\n", 3, 3},
        {"2", "", 3, 2},
        {"2", "nd\n", 3, 2},
        {"010", "\n", 12, 10},
        {"1", "\n", 1, 1},
        {"100", "\n", MAX_MENU, 100},
        {"999999999", "\n", MAX_MENU, 0},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_number(CASES[i].highest, CASES[i].number, CASES[i].rest, CASES[i].expected);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int highest = chance_between(1, MAX_MENU);
        const int choice = chance_between(1, highest);
        check_number(highest, text("%d", choice), "\n", choice);
        check_number(highest, text("%d", highest + choice), "\n", 0);
        check_number(highest, text("%d", -choice), "\n", 0);
    }
}

Test(read_choice, anything_else_is_noticed) {
    static const struct {
        const char *name;
        const char *input;
    } CASES[] = {
        {"a word in place of a number", "two\n"},
        {"a letter before the number", "b2\n"},
        {"a word, and a number on the next line", "oops\n2\n"},
        {"the input has ended", ""},
        {"an empty line, and then the input ends", "\n"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        supply_input(CASES[i].input);
        tip("scanf returns 1 when it has read the number. It returns 0 for a word, and a negative "
            "number when the input has ended. Anything but 1 is a failure.");
        expect_int("read_choice(3)", read_choice(3), -1);
    }
}
