#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "numbers.h"

enum {
    MAX_SHIPS = 500,
    MAX_SHOTS = 1000,
    LAST_CELL = 25,
    RANDOM_CASES = 300
};

Test(disc_width, each_size_is_two_letters_wider) {
    static const char *const DISCS[] = {
        "OOO",
        "OOOOO",
        "OOOOOOO",
        "OOOOOOOOO",
        "OOOOOOOOOOO",
        "OOOOOOOOOOOOO",
        "OOOOOOOOOOOOOOO",
        "OOOOOOOOOOOOOOOOO",
        "OOOOOOOOOOOOOOOOOOO",
        "OOOOOOOOOOOOOOOOOOOOO",
    };
    for (int size = 1; size <= (int)COUNT(DISCS); size++) {
        const char *disc = DISCS[size - 1];
        trying("a disc of size %d", size);
        show("%s", disc);
        tip("A disc has one letter in the middle, and `size` letters on each side. Hand the "
            "answer back with `return`: printing it is not enough.");
        expect_int(text("disc_width(%d)", size), disc_width(size), (long long)strlen(disc));
    }
}

struct fleet {
    int each_way;
    int submarines;
};

static int ships_in(struct fleet fleet) {
    return fleet.each_way + fleet.each_way + fleet.submarines;
}

// The header's fleets, and then every fleet, grown a ship at a time: three new
// ships are submarines, and with the fourth two of them become destroyers.
static void for_each_fleet(void (*check)(struct fleet)) {
    static const struct fleet FLEETS[] = {{2, 4}, {1, 3}, {2, 7}};
    for (size_t i = 0; i < COUNT(FLEETS); i++) {
        check(FLEETS[i]);
    }
    struct fleet fleet = {0, 0};
    for (int ships = 1; ships_in(fleet) <= MAX_SHIPS; ships++) {
        check(fleet);
        fleet.submarines++;
        if (ships % 4 == 0) {
            fleet.submarines -= 2;
            fleet.each_way++;
        }
    }
}

static void check_destroyers(struct fleet fleet) {
    const int ships = ships_in(fleet);
    trying("a fleet of %d", ships);
    tip("Count the destroyers that lie one way only. Between two ints, / gives the whole part of "
        "the answer and %% gives what is left over.");
    expect_int(text("destroyers_each_way(%d)", ships), destroyers_each_way(ships), fleet.each_way);
}

Test(destroyers_each_way, a_quarter_of_the_fleet_rounded_down) {
    for_each_fleet(check_destroyers);
}

static void check_submarines(struct fleet fleet) {
    const int ships = ships_in(fleet);
    trying("a fleet of %d", ships);
    show("destroyers: %d across and %d down", fleet.each_way, fleet.each_way);
    tip("Every ship that is not a destroyer is a submarine. That is not always half of the "
        "fleet, as the destroyers are rounded down.");
    expect_int(text("submarines_in_fleet(%d)", ships), submarines_in_fleet(ships),
               fleet.submarines);
}

Test(submarines_in_fleet, all_the_other_ships_are_submarines) {
    for_each_fleet(check_submarines);
}

Test(letter_of_row, the_rows_are_named_a_to_z) {
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int row = 0; row <= LAST_CELL; row++) {
        trying("row %d", row);
        tip("Rows count from 0, so row 0 is 'A' itself. The letter is a capital, and one "
            "character goes in single quotes.");
        expect_char(text("letter_of_row(%d)", row), letter_of_row(row), LETTERS[row]);
    }
}

static const char *begin_shots(int hits, int shots) {
    trying("%d hit%s in %d shot%s", hits, hits == 1 ? "" : "s", shots, shots == 1 ? "" : "s");
    tip("A percentage is out of 100. An int divided by an int loses its fraction, so make one "
        "of them a double before you divide.");
    return text("hit_percentage(%d, %d)", hits, shots);
}

Test(hit_percentage, the_fraction_is_kept) {
    static const struct {
        int hits;
        int shots;
        double percentage;
    } CASES[] = {
        {10, 10, 100},     {5, 10, 50}, {3, 8, 37.5},        {0, 7, 0},
        {1, 3, 33.333333}, {1, 1, 100}, {1, MAX_SHOTS, 0.1}, {MAX_SHOTS, MAX_SHOTS, 100},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const char *call = begin_shots(CASES[i].hits, CASES[i].shots);
        expect_double(call, hit_percentage(CASES[i].hits, CASES[i].shots), CASES[i].percentage);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int shots = chance_between(1, MAX_SHOTS);
        const int hits = chance_between(0, shots);
        const char *call = begin_shots(hits, shots);
        expect_double(text("that share of the shots, %s / 100 * %d", call, shots),
                      hit_percentage(hits, shots) / 100 * shots, hits);
    }
}

struct trip {
    int x1;
    int y1;
    int x2;
    int y2;
};

static const char *begin_trip(struct trip t) {
    trying("from (%d, %d) to (%d, %d)", t.x1, t.y1, t.x2, t.y2);
    show("columns apart: %d    rows apart: %d", abs(t.x2 - t.x1), abs(t.y2 - t.y1));
    tip("Square each gap by multiplying it by itself: in C, ^ is not a power. Add the squares, "
        "take the square root, and keep its fraction.");
    return text("distance_between(%d, %d, %d, %d)", t.x1, t.y1, t.x2, t.y2);
}

Test(distance_between, the_distance_is_a_straight_line) {
    static const struct {
        struct trip trip;
        double distance;
    } CASES[] = {
        {{0, 0, 4, 3}, 5},         {{1, 2, 5, 5}, 5},   {{5, 5, 1, 2}, 5},
        {{2, 7, 2, 1}, 6},         {{9, 4, 1, 4}, 8},   {{3, 3, 3, 3}, 0},
        {{0, 0, 1, 1}, 1.4142136}, {{6, 1, 1, 13}, 13}, {{0, 25, 25, 0}, 35.355339},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const struct trip t = CASES[i].trip;
        const char *call = begin_trip(t);
        expect_double(call, distance_between(t.x1, t.y1, t.x2, t.y2), CASES[i].distance);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        struct trip t;
        t.x1 = chance_between(0, LAST_CELL);
        t.y1 = chance_between(0, LAST_CELL);
        t.x2 = chance_between(0, LAST_CELL);
        t.y2 = chance_between(0, LAST_CELL);
        const char *call = begin_trip(t);
        expect_double(call, distance_between(t.x1, t.y1, t.x2, t.y2),
                      hypot(t.x2 - t.x1, t.y2 - t.y1));
    }
}
