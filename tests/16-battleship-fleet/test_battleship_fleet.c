// Nothing here expects one particular use of rand. The tests seed it, and then
// look at what is true of every fair answer.
#include <stdlib.h>
#include <string.h>

#include "battleship_fleet.h"
#include "harness.h"
#include "support_battleship.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 200,
    MANY_TRIES = 2000,
    MOST_OUTCOMES = 8
};

static const char *const HEADINGS[] = {"HEADING_ACROSS", "HEADING_DOWN", "HEADING_EITHER"};

static unsigned seed_at_random(void) {
    const unsigned seed = (unsigned)chance_between(2, 1000000);
    srand(seed);
    return seed;
}

// `attempt` makes some random choices and describes them.
static void check_seed_decides(const char *name, const char *(*attempt)(void)) {
    trying("%s, twice from the same seed", name);
    tip("Take all your chance from rand. Leave srand to main, and keep nothing between calls.");
    const unsigned seed = seed_at_random();
    const char *first = attempt();
    srand(seed);
    expect_that(strcmp(attempt(), first) == 0, "The same seed gave different results.");

    trying("%s, from different seeds", name);
    tip("Call rand, and leave srand to main.");
    bool has_differed = false;
    for (int i = 0; i < RANDOM_CASES && !has_differed; i++) {
        seed_at_random();
        has_differed = strcmp(attempt(), first) != 0;
    }
    expect_that(has_differed, "Every seed gave the same result.");
}

// Sorts the answers into equal bands. A fair count is over 7 standard deviations inside the limits.
static void check_spread(int limit, int bands) {
    enum {
        FAIR_SHARE = 1000,
        LEEWAY = 250
    };
    int *counts = kept_memory((size_t)bands * sizeof *counts);
    trying("random_below(%d), called %d times", limit, bands * FAIR_SHARE);
    tip("The answers run from 0 to limit - 1.");
    for (int i = 0; i < bands * FAIR_SHARE; i++) {
        const int number = random_below(limit);
        expect_that(number >= 0 && number < limit, "It returned %d.", number);
        counts[number * bands / limit]++;
    }
    tip("Leave srand to main: seeding again restarts the sequence.");
    for (int band = 0; band < bands; band++) {
        const int low = band * limit / bands;
        const char *answers =
            limit == bands ? text("%d", low) : text("%d to %d", low, low + limit / bands - 1);
        expect_that(abs(counts[band] - FAIR_SHARE) < LEEWAY,
                    "It should give %s about %d times, and did so %d times.", answers, FAIR_SHARE,
                    counts[band]);
    }
}

static const char *draw_a_number(void) {
    return text("%d", random_below(10000));
}

Test(random_below, every_number_below_the_limit_is_as_likely) {
    seed_at_random();
    check_spread(6, 6);
    check_spread(1, 1);
    check_spread(2, 2);
    check_spread(MAX_SIDE, MAX_SIDE);
    check_spread(10 * chance_between(10, 999), 10);
    check_spread(10000, 10);
    check_seed_decides("random_below(10000)", draw_a_number);
}

static void expect_kind(const struct fleet *fleet, int i, struct ship_kind expected) {
    const struct ship_kind *got = &fleet->kinds[i];
    expect_string(text("kinds[%d].name", i), got->name, expected.name);
    expect_char(text("kinds[%d].letter", i), got->letter, expected.letter);
    expect_int(text("kinds[%d].length", i), got->length, expected.length);
    expect_enum(text("kinds[%d].heading", i), (int)got->heading, (int)expected.heading, HEADINGS,
                COUNT(HEADINGS));
    expect_int(text("kinds[%d].count", i), got->count, expected.count);
}

static void check_classic(int each_way, int submarines) {
    const int ships = 2 * each_way + submarines;
    trying("fleet_classic(%d)", ships);
    tip("Follow the header's table. The submarines are all the ships that are not destroyers.");
    const struct fleet fleet = fleet_classic(ships);
    expect_int("kind_count", fleet.kind_count, 3);
    expect_kind(&fleet, 0,
                (struct ship_kind){"horizontal destroyer", 'D', 2, HEADING_ACROSS, each_way});
    expect_kind(&fleet, 1,
                (struct ship_kind){"vertical destroyer", 'A', 2, HEADING_DOWN, each_way});
    expect_kind(&fleet, 2, (struct ship_kind){"submarine", 'S', 1, HEADING_ACROSS, submarines});
}

Test(fleet_classic, a_quarter_lie_each_way_and_the_rest_are_submarines) {
    static const int COUNTS[][2] = {{1, 3}, {2, 4}, {1, 5}, {0, 3}, {0, 1}, {0, 0}, {169, 338}};
    for (size_t i = 0; i < COUNT(COUNTS); i++) {
        check_classic(COUNTS[i][0], COUNTS[i][1]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int each_way = chance_between(0, MAX_SHIPS / 4 - 1);
        check_classic(each_way, 2 * each_way + chance_between(0, 3));
    }
}

static void check_fits(const char *name, const char *sketch, struct berth berth, int length,
                       bool expected) {
    const struct board *board = board_from(sketch);
    trying("%s", name);
    show_board(board);
    show("length %d, from row %d, column %d, %s", length, berth.row, berth.column,
         HEADINGS[berth.heading]);
    tip("Look at exactly `length` cells. Across, the column grows; down, the row does.");
    expect_bool("ship_fits", ship_fits(board, berth, length), expected);
    tip("ship_fits only looks. It must not change the board.");
    expect_board(board, sketch);
}

// Clears a berth on a crowded board, and then spoils it.
static void check_random_berth(int largest_side) {
    const int rows = chance_between(1, largest_side);
    const int columns = chance_between(1, largest_side);
    struct board *board = board_from(random_sketch(rows, columns));
    const bool is_down = chance_one_in(2);
    const struct berth berth = {chance_between(0, rows - 1), chance_between(0, columns - 1),
                                is_down ? HEADING_DOWN : HEADING_ACROSS};
    struct cell *first = &board->cells[berth.row * columns + berth.column];
    const int stride = is_down ? columns : 1;
    const int room = is_down ? rows - berth.row : columns - berth.column;
    for (int i = 0; i < room * stride; i += stride) {
        first[i].ship = NO_SHIP;
    }
    check_fits("a ship that reaches the edge", sketch_of(board), berth, room, true);
    if (room < MAX_SIDE) {
        check_fits("a ship that crosses the edge", sketch_of(board), berth, room + 1, false);
    }
    const int clear = chance_between(0, room - 1);
    const int obstacle = clear * stride;
    first[obstacle].ship = (char)chance_between('A', 'Z');
    check_fits("another ship in the way", sketch_of(board), berth, chance_between(clear + 1, room),
               false);
    if (clear > 0) {
        check_fits("a ship that touches another", sketch_of(board), berth, clear, true);
    }
}

Test(ship_fits, every_cell_must_be_on_the_board_and_free) {
    static const struct {
        const char *name;
        struct berth berth;
        int length;
        bool fits;
    } CASES[] = {
        {"open water, across", {0, 0, HEADING_ACROSS}, 3, true},
        {"open water, down", {0, 0, HEADING_DOWN}, 2, true},
        {"a ship that ends at the right edge", {0, 2, HEADING_ACROSS}, 2, true},
        {"a ship that crosses the right edge", {0, 3, HEADING_ACROSS}, 2, false},
        {"a ship that crosses the bottom edge", {1, 0, HEADING_DOWN}, 3, false},
        {"a ship that touches another", {1, 0, HEADING_ACROSS}, 2, true},
        {"another ship under the last cell", {1, 0, HEADING_ACROSS}, 3, false},
        {"another ship under the middle cell", {0, 2, HEADING_DOWN}, 3, false},
        {"another ship under the only cell", {1, 2, HEADING_ACROSS}, 1, false},
        {"a start above the board", {-1, 0, HEADING_DOWN}, 2, false},
        {"a start left of the board", {2, -1, HEADING_ACROSS}, 2, false},
        {"a start below the board", {3, 0, HEADING_ACROSS}, 1, false},
        {"a start right of the board", {0, 4, HEADING_DOWN}, 1, false},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_fits(CASES[i].name, "..../..S./....", CASES[i].berth, CASES[i].length, CASES[i].fits);
    }
    for (int i = 0; i < RANDOM_CASES / 2; i++) {
        check_random_berth(i < RANDOM_CASES / 3 ? 6 : MAX_SIDE);
    }
}

struct placing {
    const char *name;
    const char *sketch;
    int length;
    enum heading heading;
    const char *outcomes[MOST_OUTCOMES + 1]; // every board that may result
};

// Returns which of the outcomes came, or -1 if there is rightly none.
static int place_once(const struct placing *c, const struct ship_kind *kind) {
    struct board *board = board_from(c->sketch);
    const bool has_room = c->outcomes[0] != NULL;
    const bool is_placed = ship_place(board, kind);
    const char *got = sketch_of(board);
    for (int i = 0; is_placed && c->outcomes[i] != NULL; i++) {
        if (strcmp(got, c->outcomes[i]) == 0) {
            return i;
        }
    }
    expect_bool("ship_place", is_placed, has_room);
    if (has_room) {
        show_nothing();
        show_board(board);
        tip("Write the kind's letter in exactly `length` free cells, along an allowed heading.");
        fail_because("That is the board afterwards. It should have gained one ship %c, %s.",
                     kind->letter, text("of length %d, %s", c->length, HEADINGS[c->heading]));
    }
    expect_board(board, c->sketch);
    return -1;
}

static void check_placing(const struct placing *c, int tries) {
    const struct ship_kind kind = {"ship", 'X', c->length, c->heading, chance_between(0, 3)};
    trying("%s: length %d, %s", c->name, c->length, HEADINGS[c->heading]);
    show_board(board_from(c->sketch));
    tip("Return false when there is no berth at all, and not because some guesses were unlucky.");
    bool has_come[MOST_OUTCOMES] = {false};
    for (int i = 0; i < tries; i++) {
        const int outcome = place_once(c, &kind);
        if (outcome >= 0) {
            has_come[outcome] = true;
        }
    }
    for (int i = 0; c->outcomes[i] != NULL; i++) {
        if (!has_come[i]) {
            show_nothing();
            show_board(board_from(c->outcomes[i]));
            tip("Every berth needs a chance, the last row and column too.");
            fail_because("In %d tries, ship X never came to lie here.", tries);
        }
    }
}

static void check_last_berth(void) {
    struct board *board = board_from(sea_sketch(MAX_SIDE, MAX_SIDE));
    for (int i = 0; i < MAX_SIDE * MAX_SIDE; i++) {
        board->cells[i].ship = 'S';
    }
    const int gap = chance_between(0, MAX_SIDE * (MAX_SIDE - 1) - 1);
    struct placing c = {"one berth left", .length = 2, .heading = HEADING_EITHER};
    board->cells[gap].ship = board->cells[gap + MAX_SIDE].ship = NO_SHIP;
    c.sketch = sketch_of(board);
    board->cells[gap].ship = board->cells[gap + MAX_SIDE].ship = 'X';
    c.outcomes[0] = sketch_of(board);
    check_placing(&c, 2);
}

static const char *place_a_ship(void) {
    struct board *board = board_from(sea_sketch(MAX_SIDE, MAX_SIDE));
    ship_place(board, &(struct ship_kind){"ship", 'X', 1, HEADING_EITHER, 1});
    return sketch_of(board);
}

Test(ship_place, a_ship_may_lie_wherever_it_fits_and_nowhere_else) {
    discard_output();
    static const struct placing CASES[] = {
        {"one way to lie", "..", 2, HEADING_ACROSS, {"XX"}},
        {"open sea", ".../...", 2, HEADING_ACROSS, {"XX./...", ".XX/...", ".../XX.", ".../.XX"}},
        {"open sea", "../../..", 2, HEADING_DOWN, {"X./X./..", ".X/.X/..", "../X./X.", "../.X/.X"}},
        {"open sea", "../..", 2, HEADING_EITHER, {"XX/..", "../XX", "X./X.", ".X/.X"}},
        {"among others", ".S./Dd-", 1, HEADING_ACROSS, {"XS./Dd-", ".SX/Dd-", ".S./Ddx"}},
        {"among others", ".../.S./..S", 3, HEADING_EITHER, {"XXX/.S./..S", "X../XS./X.S"}},
        {"a long ship", "......", 5, HEADING_EITHER, {"XXXXX.", ".XXXXX"}},
        {"no room at all", "SS/SS", 1, HEADING_ACROSS, {NULL}},
        {"room only the other way", "S./S.", 2, HEADING_ACROSS, {NULL}},
        {"room only the other way", "../SS", 2, HEADING_DOWN, {NULL}},
        {"no room on a small board", "../..", 3, HEADING_EITHER, {NULL}},
    };
    seed_at_random();
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const bool has_choice = CASES[i].outcomes[1] != NULL;
        check_placing(&CASES[i], has_choice ? MANY_TRIES / 2 : 10);
    }
    for (int i = 0; i < 20; i++) {
        check_last_berth();
    }
    check_seed_decides("ship_place", place_a_ship);
}

static struct fleet classic(int each_way, int submarines) {
    return (struct fleet){{{"horizontal destroyer", 'D', 2, HEADING_ACROSS, each_way},
                           {"vertical destroyer", 'A', 2, HEADING_DOWN, each_way},
                           {"submarine", 'S', 1, HEADING_ACROSS, submarines}},
                          3};
}

static const struct fleet STANDARD = {{{"carrier", 'C', 5, HEADING_EITHER, 1},
                                       {"battleship", 'B', 4, HEADING_EITHER, 1},
                                       {"cruiser", 'R', 3, HEADING_EITHER, 1},
                                       {"submarine", 'S', 3, HEADING_EITHER, 1},
                                       {"destroyer", 'D', 2, HEADING_EITHER, 1}},
                                      5};

// Rubs a ship out of a sketch, if a whole one begins at `first`.
static bool rub_out(char *first, const struct ship_kind *kind, size_t stride) {
    const size_t span = (size_t)kind->length * stride;
    const size_t left = strlen(first);
    for (size_t i = 0; i < span; i += stride) {
        if (i >= left || first[i] != kind->letter) {
            return false;
        }
    }
    for (size_t i = 0; i < span; i += stride) {
        first[i] = '.';
    }
    return true;
}

static void expect_fleet(const struct board *board, const struct fleet *fleet) {
    const char *sketch = sketch_of(board);
    char *rest = kept_memory(strlen(sketch) + 1);
    memcpy(rest, sketch, strlen(sketch) + 1);
    for (int i = 0; i < fleet->kind_count; i++) {
        const struct ship_kind *kind = &fleet->kinds[i];
        int found = 0;
        for (char *at = strchr(rest, kind->letter); at != NULL; at = strchr(at + 1, kind->letter)) {
            found +=
                (kind->heading != HEADING_DOWN && rub_out(at, kind, 1)) ||
                (kind->heading != HEADING_ACROSS && rub_out(at, kind, (size_t)board->columns + 1));
        }
        if (found != kind->count) {
            show_board(board);
            expect_int(text("the number of whole ships %c", kind->letter), found, kind->count);
        }
    }
    if (rest[strspn(rest, "./")] != '\0') {
        show_board(board);
        fail_because("Some cells are neither untouched sea nor part of a whole ship.");
    }
}

static const struct board *check_placed(const char *name, int rows, int columns,
                                        struct fleet fleet) {
    struct board *board = board_from(sea_sketch(rows, columns));
    trying("%s, on a board of %d by %d", name, rows, columns);
    tip("This fleet fits. After a dead end, clear the board and start again from the first ship.");
    expect_bool("fleet_place", fleet_place(board, &fleet), true);
    expect_fleet(board, &fleet);
    return board;
}

static void check_fullest(int rows, int columns) {
    // Each 6 cells hold a destroyer of each kind and 2 submarines.
    const int each_way = rows > 1 && columns > 1 ? rows * columns / 6 : 0;
    const int spare = rows * columns - 6 * each_way;
    const int submarines = 2 * each_way + (spare < 3 ? spare : 3);
    check_placed(text("the classic fleet of %d", 2 * each_way + submarines), rows, columns,
                 classic(each_way, submarines));
}

static void check_every_cell_is_used(void) {
    enum {
        SIDE = 3
    };
    for (const char *letter = "DAS"; *letter != '\0'; letter++) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool has_come = false;
            for (int tries = 0; tries < MANY_TRIES && !has_come; tries++) {
                has_come =
                    check_placed("4 ships", SIDE, SIDE, classic(1, 2))->cells[i].ship == *letter;
            }
            tip("Let ship_place choose the berths.");
            expect_that(has_come, "In %d fleets, no ship %c ever lay on row %d, column %d.",
                        MANY_TRIES, *letter, i / SIDE, i % SIDE);
        }
    }
}

static const char *place_a_fleet(void) {
    struct board *board = board_from(sea_sketch(10, 10));
    fleet_place(board, &STANDARD);
    return sketch_of(board);
}

Test(fleet_place, a_fleet_that_fits_is_placed_even_on_a_full_board) {
    discard_output();
    seed_at_random();
    check_placed("the classic fleet of 5", 5, 5, classic(1, 3));
    check_placed("no ships at all", 1, 1, classic(0, 0));
    check_placed("the standard fleet", 10, 10, STANDARD);
    for (int i = 0; i < MANY_TRIES; i++) {
        check_placed("4 ships that leave no sea", 3, 2, classic(1, 2));
    }
    for (int i = 0; i < RANDOM_CASES / 2; i++) {
        check_placed("the standard fleet", 5, 5, STANDARD);
        check_fullest(chance_between(1, 6), chance_between(1, 6));
    }
    check_fullest(MAX_SIDE, 2);
    check_fullest(2, MAX_SIDE);
    check_fullest(MAX_SIDE, MAX_SIDE);
    check_every_cell_is_used();
    check_seed_decides("fleet_place", place_a_fleet);
}

static void check_refused(const char *name, int rows, int columns, struct fleet fleet) {
    struct board *board = board_from(sea_sketch(rows, columns));
    trying("%s, on a board of %d by %d", name, rows, columns);
    tip("This fleet cannot fit. Give up after a fixed number of attempts.");
    expect_bool("fleet_place", fleet_place(board, &fleet), false);
    tip("Leave the board all sea, after the last attempt too.");
    expect_board(board, sea_sketch(rows, columns));
}

static void check_refused_at_once(const char *name, int rows, int columns, struct fleet fleet) {
    const unsigned seed = seed_at_random();
    check_refused(name, rows, columns, fleet);
    const int next = rand();
    srand(seed);
    tip("Before the first attempt, compare the fleet's cells with the board's.");
    expect_that(next == rand(), "It called rand, though the fleet has more cells than the board.");
}

Test(fleet_place, a_fleet_that_cannot_fit_is_refused) {
    check_refused_at_once("3 submarines", 1, 2, classic(0, 3));
    check_refused_at_once("5 ships, of 7 cells", 2, 3, classic(1, 3));
    check_refused_at_once("the standard fleet", 4, 4, STANDARD);
    check_refused_at_once("the largest fleet", MAX_SIDE, MAX_SIDE, classic(169, 338));
    for (int i = 0; i < 10; i++) {
        check_refused("a fleet with a vertical destroyer", 1, 6, classic(1, 2));
    }
    check_refused("a fleet with a horizontal destroyer", 6, 1, classic(1, 2));
    check_refused("a ship longer than the board", 2, 2,
                  (struct fleet){{{"cruiser", 'R', 3, HEADING_EITHER, 1}}, 1});
}
