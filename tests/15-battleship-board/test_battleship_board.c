#include <limits.h>
#include <string.h>

#include "battleship_board.h"
#include "harness.h"
#include "support_battleship.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 30
};

static int random_side(void) {
    return chance_between(1, MAX_SIDE);
}

static struct board *create_sea(int rows, int columns) {
    trying("board_create(%d, %d), and later board_destroy", rows, columns);
    tip("A new board knows its size, and all its cells are zero. malloc does not clear memory.");
    struct board *board = board_create(rows, columns);
    expect_that(board != NULL, "board_create returned NULL, though there was memory enough.");
    expect_board(board, sea_sketch(rows, columns));
    return board;
}

Test(board_create, a_new_board_is_all_sea) {
    static const int SIZES[][2] = {{2, 3}, {5, 5}, {1, 1}, {26, 1}, {1, 26}, {26, 26}};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        board_destroy(create_sea(SIZES[i][0], SIZES[i][1]));
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        board_destroy(create_sea(random_side(), random_side()));
    }

    struct board *first = create_sea(1, 2);
    first->cells[1].ship = 'S';
    struct board *second = create_sea(2, 1);
    trying("two boards at once");
    tip("Each call must allocate a board and cells of its own.");
    expect_board(first, ".S");
    board_destroy(first);
    board_destroy(second);
}

Test(board_create, a_failure_gives_null_and_leaves_nothing_behind) {
    static const int SIZES[][2] = {{0, 5},  {5, 0},   {27, 5},      {5, 27},
                                   {-1, 5}, {-2, -3}, {5, INT_MIN}, {INT_MAX, INT_MAX}};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        trying("board_create(%d, %d)", SIZES[i][0], SIZES[i][1]);
        tip("Check both sides, against 1 and MAX_SIDE, before you allocate anything.");
        expect_that(board_create(SIZES[i][0], SIZES[i][1]) == NULL, "It should return NULL.");
    }
    trying("board_destroy(NULL)");
    board_destroy(NULL);

    bool was_refused = true;
    for (int nth = 1; was_refused; nth++) {
        trying("board_create(2, 3), when allocation number %d fails", nth);
        tip("Check each allocation. If the second fails, free the first.");
        refuse_allocation(nth);
        struct board *board = board_create(2, 3);
        was_refused = allocation_was_refused();
        expect_that(!was_refused || board == NULL, "It should return NULL.");
        board_destroy(board);
    }
}

// `index` is -1 for a place off the board.
static void check_cell(const struct board *board, int row, int column, int index) {
    trying("board_cell(board, %d, %d), with %d rows and %d columns", row, column, board->rows,
           board->columns);
    const struct cell *cell = board_cell(board, row, column);
    if (index < 0) {
        tip("Check the row and the column separately, each at both ends.");
        expect_that(cell == NULL, "That is off the board, so it should return NULL.");
        return;
    }
    tip("To reach a row, step over the rows before it. How many cells does each have?");
    expect_that(cell != NULL, "It should return &board->cells[%d], and returned NULL.", index);
    for (int i = 0; i < board->rows * board->columns && cell != &board->cells[index]; i++) {
        expect_that(cell != &board->cells[i],
                    "It should return &board->cells[%d], and returned &board->cells[%d].", index,
                    i);
    }
    expect_that(cell == &board->cells[index],
                "It should return &board->cells[%d], and returned an address outside the cells.",
                index);
}

static void check_every_cell(const char *sketch) {
    const struct board *board = board_from(sketch);
    int cells_seen = 0;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            check_cell(board, row, column, cells_seen++);
        }
        check_cell(board, row, board->columns, -1);
        check_cell(board, row, -1, -1);
    }
    for (int column = 0; column < board->columns; column++) {
        check_cell(board, board->rows, column, -1);
        check_cell(board, -1, column, -1);
    }
    check_cell(board, board->rows + 1, 0, -1);
    check_cell(board, 0, board->columns + 1, -1);
    check_cell(board, INT_MIN, 0, -1);
    check_cell(board, 0, INT_MIN, -1);
    check_cell(board, INT_MAX, INT_MAX, -1);
    tip("board_cell only finds a cell. It must not change the board.");
    expect_board(board, sketch);
}

Test(board_cell, the_cells_lie_row_after_row) {
    check_every_cell("Dd./.-S");
    check_every_cell("A./a./.-");
    check_every_cell(".");
    check_every_cell(random_sketch(MAX_SIDE, MAX_SIDE));
    for (int i = 0; i < 3; i++) {
        check_every_cell(random_sketch(random_side(), random_side()));
    }
}

static void check_copy(const char *sketch) {
    const struct board *board = board_from(sketch);
    trying("a copy of a board");
    show_board(board);
    struct board *copy = board_copy(board);
    expect_that(copy != NULL, "board_copy returned NULL, though there was memory enough.");
    tip("Assigning a struct copies the pointer in it, and not the cells that it points to.");
    expect_that(copy != board && copy->cells != board->cells,
                "The copy shares its cells with the original.");
    tip("Copy every cell, with both its members.");
    expect_board(copy, sketch);
    board_destroy(copy);
    tip("The original must stay as it was.");
    expect_board(board, sketch);
}

Test(board_copy, a_copy_is_equal_and_has_cells_of_its_own) {
    check_copy("Dd./.-S");
    check_copy("s");
    check_copy(random_sketch(MAX_SIDE, MAX_SIDE));
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_copy(random_sketch(random_side(), random_side()));
    }

    bool was_refused = true;
    for (int nth = 1; was_refused; nth++) {
        trying("board_copy, when allocation number %d fails", nth);
        refuse_allocation(nth);
        struct board *copy = board_copy(board_from("Dd./.-S"));
        was_refused = allocation_was_refused();
        expect_that(!was_refused || copy == NULL, "It should return NULL.");
        board_destroy(copy);
    }
}

static void check_marks(const char *name, struct cell cell, char hidden, char revealed) {
    trying("%s", name);
    tip("A shot always shows. `reveal` matters only for a ship that has not been shot.");
    expect_char("cell_mark(cell, false)", cell_mark(cell, false), hidden);
    expect_char("cell_mark(cell, true)", cell_mark(cell, true), revealed);
}

Test(cell_mark, a_ship_shows_only_when_hit_or_revealed) {
    check_marks("open sea", (struct cell){NO_SHIP, false}, ' ', ' ');
    check_marks("sea that was shot", (struct cell){NO_SHIP, true}, '-', '-');
    for (int i = 'A'; i <= 'Z'; i++) {
        const char letter = (char)i;
        check_marks(text("ship %c, not shot", letter), (struct cell){letter, false}, ' ', letter);
        check_marks(text("ship %c, shot", letter), (struct cell){letter, true}, '*', '*');
    }
}

static void check_picture(const char *sketch, bool reveal, const char *picture) {
    const struct board *board = board_from(sketch);
    trying("a board of %d by %d, %s", board->rows, board->columns, reveal ? "revealed" : "hidden");
    tip("A cell is 4 characters wide, and so is each column number, even one of two digits.");
    board_draw(board, reveal);
    expect_output(printed(), picture);
    tip("Drawing must not change the board.");
    expect_board(board, sketch);
}

// Chooses the marks of a picture, and works back to a board that has them.
static void check_random_picture(int rows, int columns, bool reveal) {
    static const char NUMBERS[] = "    1   2   3   4   5   6   7   8   9  10  11  12  13"
                                  "  14  15  16  17  18  19  20  21  22  23  24  25  26";
    static const char SYMBOLS[] = ".-sdSAC";
    const char *marks = reveal ? " -**SAC" : " -**   ";
    const char *border = text("  +%s\n", repeated("---+", (size_t)columns));
    const char *picture = border;
    const char *sketch = "";
    for (int row = 0; row < rows; row++) {
        const char *line = text("%c |", 'A' + row);
        char symbols[MAX_SIDE + 1] = "";
        for (int column = 0; column < columns; column++) {
            const int choice = chance_between(0, (int)strlen(SYMBOLS) - 1);
            symbols[column] = SYMBOLS[choice];
            line = text("%s %c |", line, marks[choice]);
        }
        sketch = text("%s/%s", sketch, symbols);
        picture = text("%s%s\n%s", picture, line, border);
    }
    check_picture(sketch + 1, reveal, text("%s%.*s\n", picture, 4 * columns + 1, NUMBERS));
}

Test(board_draw, every_cell_is_boxed_with_letters_left_and_numbers_below) {
    check_picture("Dd./.-S", true,
                  "  +---+---+---+\n"
                  "A | D | * |   |\n"
                  "  +---+---+---+\n"
                  "B |   | - | S |\n"
                  "  +---+---+---+\n"
                  "    1   2   3\n");
    check_picture("Dd./.-S", false,
                  "  +---+---+---+\n"
                  "A |   | * |   |\n"
                  "  +---+---+---+\n"
                  "B |   | - |   |\n"
                  "  +---+---+---+\n"
                  "    1   2   3\n");
    check_random_picture(1, 1, true);
    check_random_picture(3, 2, false);
    check_random_picture(1, 11, true);
    check_random_picture(MAX_SIDE, MAX_SIDE, true);
    for (int i = 0; i < RANDOM_CASES / 3; i++) {
        check_random_picture(random_side(), random_side(), chance_one_in(2));
    }
}
