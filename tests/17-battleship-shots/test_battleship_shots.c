// Each text is copied to a block of exactly its size, so that a step past its
// terminator is caught.
#include "battleship_shots.h"
#include "harness.h"
#include "support_battleship.h"

enum {
    RANDOM_CASES = 150,
    UNTOUCHED = 77,
    VERY_LONG = 300,
    ROWS = 5, // of the tables' board
    COLUMNS = 12
};

static const char *const PARSE_RESULTS[] = {"PARSE_OK", "PARSE_BAD_FORM", "PARSE_OFF_BOARD"};
static const char *const SHOT_RESULTS[] = {"SHOT_MISS", "SHOT_HIT", "SHOT_REPEAT"};

struct reading {
    const char *text;
    enum parse_result result;
    struct square square; // as much of it as the function reads
};

typedef void checker(struct reading c, const struct board *board);

static const char *begin(struct reading c, const struct board *board) {
    static const char *const TIPS[] = {
        [PARSE_OK] = "Spaces and case do not matter. Letter A is row 0, and number 1 is column 0.",
        [PARSE_BAD_FORM] = "Every part must be there, with nothing left over. Judge the form "
                           "before the range.",
        [PARSE_OFF_BOARD] = "Read all the digits, without overflow. Then compare with this "
                            "board's size, at both ends.",
    };
    trying("%s, with %d rows and %d columns", quoted(c.text), board->rows, board->columns);
    tip("%s", TIPS[c.result]);
    return text("%s", c.text);
}

static void expect_result(const char *call, enum parse_result got, struct reading c) {
    expect_enum(call, (int)got, (int)c.result, PARSE_RESULTS, COUNT(PARSE_RESULTS));
}

static void expect_stored(const char *what, int got, int expected, struct reading c) {
    if (c.result != PARSE_OK) {
        tip("It held %d before the call. Store nothing until every check has passed.", UNTOUCHED);
    }
    expect_int(what, got, c.result == PARSE_OK ? expected : UNTOUCHED);
}

static void check_row(struct reading c, const struct board *board) {
    int row = UNTOUCHED;
    expect_result("parse_row", parse_row(begin(c, board), board, &row), c);
    expect_stored("*row", row, c.square.row, c);
}

static void check_column(struct reading c, const struct board *board) {
    int column = UNTOUCHED;
    expect_result("parse_column", parse_column(begin(c, board), board, &column), c);
    expect_stored("*column", column, c.square.column, c);
}

static void check_square(struct reading c, const struct board *board) {
    struct square square = {UNTOUCHED, UNTOUCHED};
    expect_result("parse_square", parse_square(begin(c, board), board, &square), c);
    expect_stored("square->row", square.row, c.square.row, c);
    expect_stored("square->column", square.column, c.square.column, c);
}

static void check_table(checker *check, const struct reading cases[], size_t count) {
    const char *sketch = random_sketch(ROWS, COLUMNS);
    const struct board *board = board_from(sketch);
    for (size_t i = 0; i < count; i++) {
        check(cases[i], board);
    }
    tip("Parsing must not change the board.");
    expect_board(board, sketch);
}

// `texts` ends with NULL.
static void check_refusals(checker *check, enum parse_result result, const char *const texts[]) {
    const struct board *board = board_from(sea_sketch(ROWS, COLUMNS));
    for (size_t i = 0; texts[i] != NULL; i++) {
        check((struct reading){.text = texts[i], .result = result}, board);
    }
}

#define REFUSE(check, result, ...)                                                                 \
    check_refusals(check, result, (const char *const[]){__VA_ARGS__, NULL})

static const char *some_spaces(void) {
    static const char *const SPACES[] = {"", "", " ", "  ", "\t", " \r\n", "\v\f"};
    return chance_one_in(20) ? repeated(" ", VERY_LONG)
                             : SPACES[chance_between(0, COUNT(SPACES) - 1)];
}

// Writes a square down, to be read back on the smallest board that has it and on smaller ones.
static void check_random(checker *check, bool has_letter, bool has_number) {
    static const char JUNK[] = "@[`{/:,.-+_\xe9";
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct square square = {i % MAX_SIDE, chance_between(0, MAX_SIDE - 1)};
        const char *letter =
            text("%c%s", (chance_one_in(2) ? 'a' : 'A') + square.row, some_spaces());
        const char *number = text("%d%s", square.column + 1, some_spaces());
        const char *typed =
            text("%s%s%s", some_spaces(), has_letter ? letter : "", has_number ? number : "");
        const int rows = has_letter ? square.row + 1 : 1;
        const int columns = has_number ? square.column + 1 : 1;
        const struct board *board = board_from(sea_sketch(rows, columns));
        check((struct reading){typed, PARSE_OK, square}, board);

        const struct reading off_board = {typed, PARSE_OFF_BOARD, square};
        if (rows > 1) {
            check(off_board, board_from(sea_sketch(rows - 1, MAX_SIDE)));
        }
        if (columns > 1) {
            check(off_board, board_from(sea_sketch(MAX_SIDE, columns - 1)));
        }
        const char junk = JUNK[chance_between(0, sizeof JUNK - 2)];
        check((struct reading){text("%s%c", typed, junk), PARSE_BAD_FORM, square}, board);
        check((struct reading){text("%c%s", junk, typed), PARSE_BAD_FORM, square}, board);
    }
}

Test(parse_row, a_row_is_one_letter) {
    static const struct reading CASES[] = {
        {"a", PARSE_OK, {.row = 0}},
        {"B", PARSE_OK, {.row = 1}},
        {"  e ", PARSE_OK, {.row = 4}},
    };
    check_table(check_row, CASES, COUNT(CASES));
    REFUSE(check_row, PARSE_OFF_BOARD, "f", "Z");
    REFUSE(check_row, PARSE_BAD_FORM, "", "  ", "1", "ab", "a b", "b3", "zz", "@", "[", "`", "{",
           "\xe9");
    check_random(check_row, true, false);
}

Test(parse_column, a_column_is_a_number_from_one) {
    static const struct reading CASES[] = {
        {"1", PARSE_OK, {.column = 0}},   {" 3  ", PARSE_OK, {.column = 2}},
        {"12", PARSE_OK, {.column = 11}}, {"007", PARSE_OK, {.column = 6}},
        {"010", PARSE_OK, {.column = 9}},
    };
    check_table(check_column, CASES, COUNT(CASES));
    REFUSE(check_column, PARSE_OFF_BOARD, "13", "0", "00", "20", "100", "4294967299",
           "18446744073709551619", repeated("9", VERY_LONG));
    REFUSE(check_column, PARSE_BAD_FORM, "", "  ", "b", "3x", "1 2", "-1", "+3", "2.5", "0x3", "/",
           ":", "99x", "99999999999999999999x");

    const struct board *widest = board_from(sea_sketch(1, MAX_SIDE));
    check_column((struct reading){.text = "260", .result = PARSE_OFF_BOARD}, widest);
    check_column((struct reading){text("%s3", repeated("0", VERY_LONG)), PARSE_OK, {.column = 2}},
                 widest);
    check_random(check_column, false, true);
}

Test(parse_square, a_square_is_a_letter_and_then_a_number) {
    static const struct reading CASES[] = {
        {"b3", PARSE_OK, {1, 2}},      {"A1", PARSE_OK, {0, 0}},   {"e12", PARSE_OK, {4, 11}},
        {" c  10 ", PARSE_OK, {2, 9}}, {"d007", PARSE_OK, {3, 6}},
    };
    check_table(check_square, CASES, COUNT(CASES));
    REFUSE(check_square, PARSE_BAD_FORM, "a", "", " ", "a ", "3", "33", "3b", "bb3", "b3x", "b3 4",
           "b,3", "b-3", "b+3", "@3", "[3", "z", "z3x", "a99x");
    REFUSE(check_square, PARSE_OFF_BOARD, "A20", "a13", "a0", "f1", "z99", "a100", "a4294967299",
           "a18446744073709551619");
    check_square((struct reading){.text = "a260", .result = PARSE_OFF_BOARD},
                 board_from(sea_sketch(1, MAX_SIDE)));
    check_random(check_square, true, true);
}

static void check_shot(const char *name, const char *before, struct square target,
                       enum shot_result expected, const char *after) {
    struct board *board = board_from(before);
    trying("%s, at row %d, column %d", name, target.row, target.column);
    show_board(board);
    tip("Ask whether the cell was shot before you ask what is in it. No hit counts twice.");
    expect_enum("board_fire", (int)board_fire(board, target), (int)expected, SHOT_RESULTS,
                COUNT(SHOT_RESULTS));
    tip("Set `shot` in the board's own cell, not in a copy of it, and leave `ship` alone.");
    expect_board(board, after);
}

static struct board *random_board(void) {
    return board_from(random_sketch(chance_between(1, MAX_SIDE), chance_between(1, MAX_SIDE)));
}

Test(board_fire, only_the_first_shot_at_a_cell_counts) {
    check_shot("a shot into the sea", "DD./..S", (struct square){1, 0}, SHOT_MISS, "DD./-.S");
    check_shot("a shot at a ship", "DD./..S", (struct square){0, 1}, SHOT_HIT, "Dd./..S");
    check_shot("the same hit again", "Dd./..S", (struct square){0, 1}, SHOT_REPEAT, "Dd./..S");
    check_shot("the same miss again", "DD./-.S", (struct square){1, 0}, SHOT_REPEAT, "DD./-.S");
    for (int i = 0; i < RANDOM_CASES / 2; i++) {
        struct board *board = random_board();
        const int index = chance_between(0, board->rows * board->columns - 1);
        const struct square target = {index / board->columns, index % board->columns};
        const bool is_ship = i % 3 != 0;
        board->cells[index] = (struct cell){(char)(is_ship ? 'A' + i % 26 : NO_SHIP), false};
        const char *before = sketch_of(board);
        board->cells[index].shot = true;
        const char *after = sketch_of(board);
        check_shot("a first shot", before, target, is_ship ? SHOT_HIT : SHOT_MISS, after);
        check_shot("a second shot", after, target, SHOT_REPEAT, after);
    }
}

static void check_afloat(const char *sketch, char letter, int expected) {
    const struct board *board = board_from(sketch);
    trying("cells_afloat(board, '%c')", letter);
    show_board(board);
    tip("Count the cells, all over the board, that have this letter and have not been shot.");
    expect_int("cells_afloat", cells_afloat(board, letter), expected);
    tip("Counting must not change the board.");
    expect_board(board, sketch);
}

Test(cells_afloat, the_cells_of_one_letter_that_are_not_shot_are_counted) {
    check_afloat("RRR/-DD", 'R', 3);
    check_afloat("RrR/-DD", 'R', 2);
    check_afloat("rrr/-DD", 'R', 0);
    check_afloat("rrr/-DD", 'D', 2);
    check_afloat("RRR/-DD", 'C', 0);
    for (int i = 0; i < RANDOM_CASES / 2; i++) {
        const char *sketch = sketch_of(random_board());
        const char letter = (char)('A' + i % 26);
        int capitals = 0;
        for (const char *symbol = sketch; *symbol != '\0'; symbol++) {
            capitals += *symbol == letter;
        }
        check_afloat(sketch, letter, capitals);
    }
}

static void check_sunk(const char *name, const char *sketch, bool expected) {
    const struct board *board = board_from(sketch);
    trying("%s", name);
    show_board(board);
    tip("One ship's cell that is not shot settles it. To be sure of none, look at them all.");
    expect_bool("all_sunk", all_sunk(board), expected);
    tip("all_sunk only looks. It must not change the board.");
    expect_board(board, sketch);
}

Test(all_sunk, one_cell_afloat_keeps_the_fleet_alive) {
    check_sunk("every ship is hit", "dd./-.s", true);
    check_sunk("no shot yet", "DD./..S", false);
    check_sunk("only the last cell is afloat", "dd./-.S", false);
    check_sunk("only the first cell is afloat", "Dd-/--s", false);
    check_sunk("a board with no ships", ".../...", true);
    for (int i = 0; i < RANDOM_CASES / 2; i++) {
        struct board *board = random_board();
        const int cells = board->rows * board->columns;
        for (int j = 0; j < cells; j++) {
            board->cells[j].shot = board->cells[j].shot || board->cells[j].ship != NO_SHIP;
        }
        check_sunk("every ship is hit", sketch_of(board), true);
        board->cells[chance_between(0, cells - 1)] = (struct cell){(char)('A' + i % 26), false};
        check_sunk(text("one cell of ship %c is afloat", 'A' + i % 26), sketch_of(board), false);
    }
}
