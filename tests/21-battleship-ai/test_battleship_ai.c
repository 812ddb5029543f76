// Each strategy is held to its rules on set charts, on random charts, and at
// every shot of its games. It is only ever given a copy of the chart, so that
// the fleet is out of its reach.
//
// Over 100 games a mean has a standard error of 0.5 shots for random fire, and
// from 0.9 to 1.5 for the rest. Each limit is at least six of those from the
// true mean, which bench/battleship_ai.c measures.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "battleship_ai.h"
#include "harness.h"
#include "support_charts.h"

const bool kept_blocks_are_leaks = true;

enum {
    GAMES = 100,
    RANDOM_CHARTS = 60,
    CELLS = CHART_SIDE * CHART_SIDE,
    LEFT_OVER = 77
};

struct player_under_test {
    struct square (*aim)(const struct chart *chart);
    // What is wrong with aiming at this unknown cell, or NULL.
    const char *(*objection)(const struct chart *chart, struct square aim);
};

static void seed_rand(void) {
    srand((unsigned)chance_between(1, INT16_MAX));
}

static const char *fault_in(struct player_under_test player, const struct chart *chart,
                            struct square aim) {
    if (aim.row < 0 || aim.row >= CHART_SIDE || aim.column < 0 || aim.column >= CHART_SIDE) {
        return "That is off the board. Rows and columns are 0 to 9.";
    }
    if (chart->marks[aim.row][aim.column] != CHART_UNKNOWN) {
        return "That cell has been fired at already. Aim only at unknown cells.";
    }
    return player.objection == NULL ? NULL : player.objection(chart, aim);
}

// The chart is drawn only after a fault, because a game has many shots.
static struct square checked_aim(struct player_under_test player, const char *name,
                                 const struct chart *chart) {
    struct chart copy = *chart;
    const struct square aim = player.aim(&copy);
    expect_chart_unchanged(&copy, chart);
    const char *fault = fault_in(player, chart, aim);
    if (fault != NULL) {
        try_chart(name, chart, &aim);
        fail_because("%s", fault);
    }
    return aim;
}

static void check_chart(struct player_under_test player, const char *name, struct chart chart) {
    enum {
        CALLS = 8
    };
    try_chart(name, &chart, NULL);
    for (int i = 0; i < CALLS; i++) {
        checked_aim(player, name, &chart);
    }
}

// Whatever is remembered from the first round of calls would show in the second.
static void check_seed_decides(struct player_under_test player, struct chart chart) {
    enum {
        CALLS = 7
    };
    const char *name = "the same chart, twice from the same seed";
    const unsigned seed = (unsigned)chance_between(1, INT16_MAX);
    struct square first[CALLS];
    try_chart(name, &chart, NULL);
    srand(seed);
    for (int i = 0; i < CALLS; i++) {
        first[i] = checked_aim(player, name, &chart);
    }
    srand(seed);
    for (int i = 0; i < CALLS; i++) {
        const struct square aim = checked_aim(player, name, &chart);
        tip("Take all your chance from rand, and remember nothing between calls.");
        expect_that(aim.row == first[i].row && aim.column == first[i].column,
                    "The same seed gave different shots.");
    }
}

static void check_any_chart(struct player_under_test player) {
    check_chart(player, "a new game", chart_new());
    check_chart(player, "only the first cell is left", chart_from(".", "2"));
    check_chart(player, "only an odd cell is left", chart_from("#. ##", "2"));
    check_chart(player, "only the last cell is left", chart_from("*         ---------.", "2"));
    for (int i = 0; i < RANDOM_CHARTS; i++) {
        check_chart(player, "a random chart", random_chart());
    }
    check_seed_decides(player, chart_new());
    check_seed_decides(player, random_chart());
}

// Each of the candidates must come up about as often as the others. The bounds
// are more than five standard deviations wide.
static void check_fairness(struct player_under_test player, struct chart chart,
                           const struct square candidates[], size_t count) {
    enum {
        SHARE = 300,
        LEEWAY = 90
    };
    const int calls = SHARE * (int)count;
    const char *name = text("%d calls with the same chart", calls);
    int picks[CHART_SIDE][CHART_SIDE] = {{0}};
    try_chart(name, &chart, NULL);
    for (int i = 0; i < calls; i++) {
        const struct square aim = checked_aim(player, name, &chart);
        picks[aim.row][aim.column]++;
    }
    tip("Give every candidate the same chance, and do not call srand.");
    for (size_t i = 0; i < count; i++) {
        const struct square cell = candidates[i];
        const int got = picks[cell.row][cell.column];
        expect_that(abs(got - SHARE) <= LEEWAY,
                    "Row %d, column %d was chosen %d times, and not about %d.", cell.row,
                    cell.column, got, SHARE);
    }
}

static void check_fair_to_all(struct player_under_test player) {
    const struct square unknown[] = {{0, 0}, {0, 1}, {0, 2}, {4, 5}, {9, 0}, {9, 9}};
    check_fairness(player, chart_from("...#    -----.     .--------.", "2"), unknown,
                   COUNT(unknown));
}

static void check_mean(struct player_under_test player, double low, double high) {
    int shots = 0;
    discard_output();
    for (int i = 0; i < GAMES; i++) {
        const char *name = text("game %d of %d", i + 1, GAMES);
        trying("%s", name);
        seed_rand();
        struct practice game = practice_new();
        while (!practice_is_won(&game)) {
            practice_fire(&game, checked_aim(player, name, &game.chart));
        }
        shots += game.shots;
    }
    const double mean = (double)shots / GAMES;
    trying("%d games", GAMES);
    tip("Every shot kept to the rules, so look at how you choose among the candidates.");
    expect_that(mean >= low && mean <= high, "The mean is %.1f shots, and should be %.0f to %.0f.",
                mean, low, high);
}

Test(aim_at_random, every_unknown_cell_has_the_same_chance) {
    const struct player_under_test player = {aim_at_random, NULL};
    seed_rand();
    check_any_chart(player);
    check_fair_to_all(player);
    check_mean(player, 92, 99);
}

// Whether `aim` is one step from a hit. With NULL, whether any unknown cell is.
static bool touches_a_hit(const struct chart *chart, const struct square *aim) {
    static const struct square STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int cell = 0; cell < CELLS; cell++) {
        if (chart->marks[cell / CHART_SIDE][cell % CHART_SIDE] != CHART_HIT) {
            continue;
        }
        for (size_t i = 0; i < COUNT(STEPS); i++) {
            const int row = cell / CHART_SIDE + STEPS[i].row;
            const int column = cell % CHART_SIDE + STEPS[i].column;
            if (aim == NULL ? chart_has(chart, row, column, CHART_UNKNOWN)
                            : row == aim->row && column == aim->column) {
                return true;
            }
        }
    }
    return false;
}

static const char *ignores_a_target(const struct chart *chart, struct square aim) {
    return touches_a_hit(chart, &aim) || !touches_a_hit(chart, NULL)
               ? NULL
               : "There is an unknown cell above, below, left or right of a hit, and that is not "
                 "one. Diagonals do not count, and nor do sunk cells.";
}

static void check_targets(struct player_under_test player) {
    static const struct {
        const char *name;
        const char *rows;
    } CASES[] = {
        {"a hit with unknown cells all round", "..... ..... ..*.. ..... ....."},
        {"the only target is above the hit", "..... ..... .-*-. ..-.. ....."},
        {"the only target is below the hit", "..... ..-.. .-*-. ..... ....."},
        {"the only target is left of the hit", "..... ..-.. ..*-. ..-.. ....."},
        {"the only target is right of the hit", "..... ..-.. .-*.. ..-.. ....."},
        {"a hit in the top left corner", "*.... ..... ....."},
        {"a hit at the end of a row", ".........* .........."},
        {"a hit in the bottom right corner", ".....        --------.. --------.*"},
        {"the first hit has no target, and a later one has", "*-... -.... ...*. ....."},
        {"a hit, and a ship that has sunk", "..... .##.. ..... ..... ....*"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_chart(player, CASES[i].name, chart_from(CASES[i].rows, "32"));
    }
}

Test(aim_near_hits, a_hit_is_followed_up_and_otherwise_the_hunt_is_random) {
    const struct player_under_test player = {aim_near_hits, ignores_a_target};
    seed_rand();
    check_targets(player);
    check_any_chart(player);
    check_fair_to_all(player);
    check_mean(player, 0, 73);
}

static int cells_fired_at(const struct chart *chart) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        count += chart->marks[cell / CHART_SIDE][cell % CHART_SIDE] != CHART_UNKNOWN;
    }
    return count;
}

static double checked_mean(enum strategy strategy, const char *name, int count) {
    // A game is so large that a step past the end could jump the sanitizer's
    // fence. A spare game there shows it.
    struct practice games[count + 1];
    for (int i = 0; i <= count; i++) {
        games[i] = practice_new();
    }
    const char *call = text("mean_shots(%s, games, %d)", name, count);
    trying("%s", call);
    const double got = mean_shots(strategy, games, count);
    expect_that(games[count].shots == 0, "You played games[%d], which is past the end.", count);
    double expected = 0;
    for (int i = 0; i < count; i++) {
        tip("Play each game through a pointer to it. A struct that is assigned is a copy.");
        expect_that(practice_is_won(&games[i]), "games[%d] has not been won.", i);
        tip("Aim afresh for each shot, with the game's own chart.");
        expect_int(text("games[%d].shots", i), games[i].shots, cells_fired_at(&games[i].chart));
        expected += (double)games[i].shots / count;
    }
    tip("Dividing an int by an int throws the fraction away (lesson 02).");
    expect_double(call, got, expected);
    return got;
}

Test(mean_shots, every_game_is_played_to_its_end_with_the_chosen_strategy) {
    discard_output();
    enum {
        ENOUGH = 41,
        BETWEEN_THE_TWO = 80,
        HARDLY_EVER_ALL = 99
    };
    seed_rand();
    for (int count = 1; count <= 4; count++) {
        checked_mean(STRATEGY_RANDOM, "STRATEGY_RANDOM", count);
    }
    const double random = checked_mean(STRATEGY_RANDOM, "STRATEGY_RANDOM", ENOUGH);
    tip("Pass `strategy` on to aim_using, and stop firing as soon as the game is won.");
    expect_that(random > BETWEEN_THE_TWO && random < HARDLY_EVER_ALL,
                "The mean is %.1f, and random fire takes about 95.", random);
    const double hunting = checked_mean(STRATEGY_NEAR_HITS, "STRATEGY_NEAR_HITS", ENOUGH);
    tip("Pass `strategy` on to aim_using, and stop firing as soon as the game is won.");
    expect_that(hunting < BETWEEN_THE_TWO, "The mean is %.1f, and this strategy takes about 62.",
                hunting);
}

static const char *ignores_parity(const struct chart *chart, struct square aim) {
    if (touches_a_hit(chart, NULL)) {
        return ignores_a_target(chart, aim);
    }
    for (int row = 0; row < CHART_SIDE && (aim.row + aim.column) % 2 != 0; row++) {
        for (int column = row % 2; column < CHART_SIDE; column += 2) {
            if (chart->marks[row][column] == CHART_UNKNOWN) {
                return "Its row + column is odd. There is no target, and an even cell is unknown.";
            }
        }
    }
    return NULL;
}

Test(aim_with_parity, the_hunt_keeps_to_the_even_cells) {
    const struct player_under_test player = {aim_with_parity, ignores_parity};
    const struct square even[] = {{0, 0}, {0, 2}, {1, 1}, {5, 7}, {9, 9}};
    seed_rand();
    check_targets(player);
    check_chart(player, "one even cell among odd ones", chart_from("-.-.-. ...-.-", "2"));
    check_any_chart(player);
    check_fairness(player, chart_from("....# ..    ------..    --------..", "2"), even,
                   COUNT(even));
    check_mean(player, 0, 65);
}

struct weights {
    int of[CHART_SIDE][CHART_SIDE];
};

static struct weights weighed(const struct chart *chart) {
    int(*table)[CHART_SIDE] = fenced_memory(CHART_SIDE * sizeof *table);
    for (int cell = 0; cell < CELLS; cell++) {
        table[cell / CHART_SIDE][cell % CHART_SIDE] = LEFT_OVER;
    }
    struct chart copy = *chart;
    weigh_cells(&copy, table);
    expect_chart_unchanged(&copy, chart);
    struct weights weights;
    memcpy(weights.of, table, sizeof weights.of);
    return weights;
}

static void check_weights(const char *name, struct chart chart, struct weights expected) {
    try_chart(name, &chart, NULL);
    const struct weights got = weighed(&chart);
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            const int weight = got.of[row][column];
            if (weight != expected.of[row][column]) {
                tip("%s", weight - expected.of[row][column] == LEFT_OVER
                              ? "Every weight was 77 before the call. Set them all to 0 first."
                              : "Count that cell's berths by hand. A berth may touch the edge.");
                fail_because("weights[%d][%d] should be %d, and is %d.", row, column,
                             expected.of[row][column], weight);
            }
        }
    }
}

Test(weigh_cells, small_charts_have_the_weights_worked_out_by_hand) {
    static const struct {
        const char *name;
        const char *rows;
        const char *afloat;
        struct weights weights;
    } CASES[] = {
        {"a gap that is as long as the ship", "...", "3", {{{1, 1, 1}}}},
        {"a gap with three berths", ".....", "3", {{{1, 2, 3, 2, 1}}}},
        {"a gap that runs down", ". . .", "2", {{{1}, {2}, {1}}}},
        {"a gap that is too short", "..", "3", {{{0}}}},
        {"two ships", "....", "32", {{{2, 4, 4, 2}}}},
        {"two ships of one length", "....", "33", {{{2, 4, 4, 2}}}},
        {"a miss in the way", "..-...", "3", {{{0, 0, 0, 1, 1, 1}}}},
        {"a sunk cell in the way", "..#...", "3", {{{0, 0, 0, 1, 1, 1}}}},
        {"a hit", ".*...", "3", {{{20, 0, 41, 21, 1}}}},
        {"two hits", ".**..", "3", {{{400, 0, 0, 420, 20}}}},
        {"two hits with a gap", "*.*.", "3", {{{0, 420, 0, 20}}}},
        {"four hits", ".****.", "5", {{{160000, 0, 0, 0, 0, 160000}}}},
        {"berths that cross", "*. ..", "2", {{{0, 21}, {21, 2}}}},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_weights(CASES[i].name, chart_from(CASES[i].rows, CASES[i].afloat), CASES[i].weights);
    }

    // The standard fleet has this many berths along a lane that cover each cell.
    static const int ALONG[CHART_SIDE] = {5, 10, 14, 16, 17, 17, 16, 14, 10, 5};
    struct weights opening;
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            opening.of[row][column] = ALONG[row] + ALONG[column];
        }
    }
    check_weights("a new game", chart_new(), opening);
}

// In a channel from `first` to `last`, how many berths cover both `a` and `b`?
static int berths_over(int first, int last, int length, int a, int b) {
    const int earliest = (a > b ? a : b) - length + 1;
    const int latest = a < b ? a : b;
    const int count = (latest < last - length + 1 ? latest : last - length + 1) -
                      (earliest > first ? earliest : first) + 1;
    return count > 0 ? count : 0;
}

// A channel is one straight stretch of water, with one hit, in a sea of misses.
static void check_random_channel(void) {
    const char *afloat = text("%d%d", chance_between(2, 5), chance_between(2, 5));
    const bool is_down = chance_one_in(2);
    const int lane = chance_between(0, CHART_SIDE - 1);
    const int hit = chance_between(0, CHART_SIDE - 2);
    const int first = chance_between(0, hit);
    const int last = chance_between(hit + 1, CHART_SIDE - 1);
    struct chart chart = chart_from("", afloat);
    struct weights expected = {{{0}}};
    for (int along = first; along <= last; along++) {
        const int row = is_down ? along : lane;
        const int column = is_down ? lane : along;
        chart.marks[row][column] = along == hit ? CHART_HIT : CHART_UNKNOWN;
        for (int ship = 0; ship < chart.afloat_count && along != hit; ship++) {
            const int length = chart.afloat[ship];
            expected.of[row][column] +=
                berths_over(first, last, length, along, along) +
                berths_over(first, last, length, along, hit) * (HIT_FACTOR - 1);
        }
    }
    check_weights("a channel with one hit", chart, expected);
}

// Turning a chart a quarter turn must turn its weights, and change none.
static void check_random_turn(void) {
    const struct chart chart = random_chart();
    try_chart("a random chart", &chart, NULL);
    const struct weights before = weighed(&chart);
    struct chart turned = chart;
    struct weights expected;
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            turned.marks[column][CHART_SIDE - 1 - row] = chart.marks[row][column];
            expected.of[column][CHART_SIDE - 1 - row] = before.of[row][column];
        }
    }
    check_weights("this chart, against your weights for it when on its side", turned, expected);
}

Test(weigh_cells, a_weight_does_not_depend_on_where_or_which_way_round) {
    for (int i = 0; i < RANDOM_CHARTS; i++) {
        check_random_channel();
    }
    for (int i = 0; i < RANDOM_CHARTS; i++) {
        check_random_turn();
    }
}

static const char *is_outweighed(const struct chart *chart, struct square aim) {
    const struct weights weights = weighed(chart);
    const int yours = weights.of[aim.row][aim.column];
    for (int row = 0; row < CHART_SIDE; row++) {
        for (int column = 0; column < CHART_SIDE; column++) {
            if (weights.of[row][column] > yours) {
                return text("By weigh_cells its weight is %d, but row %d, column %d has %d.", yours,
                            row, column, weights.of[row][column]);
            }
        }
    }
    return NULL;
}

Test(aim_by_weight, the_heaviest_unknown_cell_is_chosen) {
    const struct player_under_test player = {aim_by_weight, is_outweighed};
    seed_rand();
    check_chart(player, "the first cell is the heaviest", chart_from(".. .", "2"));
    check_chart(player, "the second cell is the heaviest", chart_from("...", "2"));
    check_chart(player, "the last cell is the heaviest",
                chart_from("        ---------. --------..", "2"));
    check_any_chart(player);
    // Each shot is weighed once here, which halves the time that the games take.
    check_mean((struct player_under_test){aim_by_weight, NULL}, 0, 50);
}
