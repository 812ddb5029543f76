// Exits and ties may come in any order, so these tests never compare a list or
// a walk with a model answer. They check that it keeps the rules.
#include <stdlib.h>

#include "harness.h"
#include "knight_tour.h"

enum {
    RANDOM_CASES = 100,
    TAKEN = 99,
    SQUARES = TOUR_MAX_SIDE * TOUR_MAX_SIDE,
    LONGEST_TRAIL = 11
};

static const struct start {
    int columns;
    int rows;
    int x;
    int y;
} STARTS[] = {
    {5, 5, 2, 2}, {8, 8, 0, 0}, {8, 8, 7, 7}, {3, 4, 2, 3},
    {4, 3, 3, 1}, {3, 3, 1, 1}, {1, 1, 0, 0}, {8, 8, 3, 4},
};

static struct tour_square nth_square(int n) {
    return (struct tour_square){n % TOUR_MAX_SIDE, n / TOUR_MAX_SIDE};
}

static bool are_a_jump_apart(struct tour_square a, struct tour_square b) {
    return abs((a.x - b.x) * (a.y - b.y)) == 2;
}

static bool is_exit(const struct tour *tour, struct tour_square from, struct tour_square to) {
    return to.x >= 0 && to.x < tour->columns && to.y >= 0 && to.y < tour->rows &&
           are_a_jump_apart(from, to) && tour->step[to.y][to.x] == TOUR_FREE;
}

static int exits_of(const struct tour *tour, struct tour_square from) {
    int count = 0;
    for (int n = 0; n < SQUARES; n++) {
        count += is_exit(tour, from, nth_square(n));
    }
    return count;
}

static void begin(const struct tour *tour, struct tour_square from) {
    trying("%d columns and %d rows, from (%d, %d)", tour->columns, tour->rows, from.x, from.y);
    struct grid grid = grid_make(tour->columns, tour->rows);
    for (int n = 0; n < SQUARES; n++) {
        const struct tour_square at = nth_square(n);
        grid_mark(&grid, at.x, at.y, tour->step[at.y][at.x] == TOUR_FREE ? '.' : '#');
    }
    grid_mark(&grid, from.x, from.y, 'N');
    grid_legend(&grid, "N  the knight    .  free    #  taken");
    grid_show(&grid);
}

static void expect_same_board(const struct tour *got, const struct tour *expected) {
    expect_int("tour->columns", got->columns, expected->columns);
    expect_int("tour->rows", got->rows, expected->rows);
    for (int n = 0; n < SQUARES; n++) {
        const struct tour_square at = nth_square(n);
        const int value = got->step[at.y][at.x];
        expect_that(value == expected->step[at.y][at.x],
                    "Afterwards step[%d][%d] should be %d, and is %d.", at.y, at.x,
                    expected->step[at.y][at.x], value);
    }
}

// Empty boards from the table, and then random ones with squares taken.
static void for_each_board(void (*check)(struct tour, struct tour_square)) {
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        check((struct tour){.columns = STARTS[i].columns, .rows = STARTS[i].rows},
              (struct tour_square){STARTS[i].x, STARTS[i].y});
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        struct tour tour = {.columns = chance_between(2, TOUR_MAX_SIDE),
                            .rows = chance_between(2, TOUR_MAX_SIDE)};
        for (int n = 0; n < SQUARES; n++) {
            if (chance_one_in(6)) {
                tour.step[nth_square(n).y][nth_square(n).x] = chance_one_in(2) ? TAKEN : -1;
            }
        }
        const struct tour_square from = {chance_between(0, tour.columns - 1),
                                         chance_between(0, tour.rows - 1)};
        tour.step[from.y][from.x] = TOUR_FREE;
        check(tour, from);
    }
}

static void check_exits(struct tour tour, struct tour_square from) {
    tour.step[from.y][from.x] = chance_between(TOUR_FREE, 1);
    struct tour unlisted = tour;
    const struct tour before = tour;
    struct tour_square exits[MAX_EXITS] = {0};
    begin(&tour, from);
    tip("An exit holds TOUR_FREE, and is inside this board's own columns and rows.");
    const int count = list_exits(&tour, from.x, from.y, exits);
    expect_int("list_exits", count, exits_of(&before, from));
    expect_same_board(&tour, &before);
    tip("Store each exit once, in the next unused place of the array.");
    for (int i = 0; i < count; i++) {
        expect_that(is_exit(&unlisted, from, exits[i]),
                    "exits[%d] is (%d, %d), which is not an exit or is listed twice.", i,
                    exits[i].x, exits[i].y);
        unlisted.step[exits[i].y][exits[i].x] = TAKEN;
    }
}

Test(list_exits, the_exits_are_the_free_squares_one_jump_away) {
    for_each_board(check_exits);
}

static void check_count(struct tour tour, struct tour_square from, int expected) {
    const struct tour before = tour;
    begin(&tour, from);
    tip("Add up the walks through every exit, and free the square again on the way back.");
    expect_int("count_tours", count_tours(&tour, from.x, from.y), expected);
    tip("Every return must leave the board as it was, the one for a finished tour too.");
    expect_same_board(&tour, &before);
}

static void check_empty_board(struct start start, int expected) {
    check_count((struct tour){.columns = start.columns, .rows = start.rows},
                (struct tour_square){start.x, start.y}, expected);
}

Test(count_tours, small_boards_have_few_tours_or_none) {
    check_empty_board((struct start){1, 1, 0, 0}, 1);
    check_empty_board((struct start){3, 3, 0, 0}, 0);
    check_empty_board((struct start){3, 3, 1, 1}, 0);
    check_empty_board((struct start){4, 3, 0, 0}, 2);
    check_empty_board((struct start){3, 4, 1, 3}, 4);
    for (int x = 0; x < 2; x++) {
        for (int y = 0; y < 3; y++) {
            check_empty_board((struct start){4, 4, x, y}, 0);
            check_empty_board((struct start){3, 5, x, y}, 0);
            check_empty_board((struct start){3, 6, x, y}, 0);
        }
    }
}

// Counts with no backtracking, from a table that is only practical for a few squares.
// ways[set][last] is how many walks from trail[0] cover that set of bits and end on trail[last].
static int count_by_table(const struct tour_square trail[], int length) {
    const unsigned all = (1U << length) - 1;
    int(*ways)[LONGEST_TRAIL] = kept_memory((all + 1) * sizeof *ways);
    ways[1][0] = 1;
    for (unsigned set = 1; set < all; set++) {
        for (int last = 0; last < length; last++) {
            for (int next = 0; next < length && ways[set][last] > 0; next++) {
                if ((set & (1U << next)) == 0 && are_a_jump_apart(trail[last], trail[next])) {
                    ways[set | (1U << next)][next] += ways[set][last];
                }
            }
        }
    }
    int total = 0;
    for (int last = 0; last < length; last++) {
        total += ways[all][last];
    }
    return total;
}

// The free squares are those that a wandering knight has stood on.
Test(count_tours, a_tour_goes_round_the_taken_squares) {
    for (int i = 0; i < RANDOM_CASES; i++) {
        struct tour tour = {.columns = chance_between(4, TOUR_MAX_SIDE),
                            .rows = chance_between(4, TOUR_MAX_SIDE)};
        for (int n = 0; n < SQUARES; n++) {
            tour.step[nth_square(n).y][nth_square(n).x] = chance_one_in(2) ? TAKEN : -1;
        }
        struct tour_square trail[LONGEST_TRAIL];
        int length = 0;
        for (int stood = 0; stood < 2 + i * (LONGEST_TRAIL - 1) / RANDOM_CASES;) {
            const struct tour_square to = {chance_between(0, tour.columns - 1),
                                           chance_between(0, tour.rows - 1)};
            if (length == 0 || are_a_jump_apart(trail[length - 1], to)) {
                stood++;
                if (tour.step[to.y][to.x] != TOUR_FREE) {
                    tour.step[to.y][to.x] = TOUR_FREE;
                    trail[length++] = to;
                }
            }
        }
        check_count(tour, trail[0], count_by_table(trail, length));
    }
}

Test(count_tours, five_by_five_has_64_tours_from_the_centre) {
    discard_output();
    check_empty_board((struct start){5, 5, 2, 2}, 64);
}

Test(count_tours, five_by_five_has_304_tours_from_a_corner) {
    discard_output();
    check_empty_board((struct start){5, 5, 0, 0}, 304);
}

static struct candidate candidate_with(int exit_count) {
    return (struct candidate){nth_square(chance_between(0, SQUARES - 1)), exit_count};
}

Test(sort_candidates, fewer_exits_compare_as_less) {
    for (int fewer = 0; fewer < MAX_EXITS; fewer++) {
        for (int more = fewer + 1; more <= MAX_EXITS; more++) {
            const struct candidate a = candidate_with(fewer);
            const struct candidate b = candidate_with(more);
            trying("comparing candidates with %d and %d exits", fewer, more);
            tip("qsort needs three answers: negative, zero and positive. A comparison such as "
                "a > b gives only 0 or 1.");
            int got = compare_candidates(&a, &b);
            expect_that(got < 0, "With fewer on the left it should be negative, and is %d.", got);
            got = compare_candidates(&b, &a);
            expect_that(got > 0, "With more on the left it should be positive, and is %d.", got);
        }
    }
}

Test(sort_candidates, the_fewest_exits_come_first) {
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int count = (i + 3) % (MAX_EXITS + 1);
        struct candidate candidates[MAX_EXITS];
        int before[MAX_EXITS];
        int after[MAX_EXITS];
        for (int n = 0; n < MAX_EXITS; n++) {
            before[n] = chance_between(0, MAX_EXITS);
            candidates[n] = (struct candidate){{n, MAX_EXITS - 1 - n}, before[n]};
        }
        trying("sorting candidates with %s exits", listed(before, (size_t)count));
        tip("qsort takes the array, the number of elements, and the size of one whole element.");
        sort_candidates(candidates, (size_t)count);
        bool seen[MAX_EXITS] = {false};
        for (int n = 0; n < MAX_EXITS; n++) {
            const struct tour_square square = candidates[n].square;
            after[n] = candidates[n].exit_count;
            expect_that(square.x >= 0 && square.x < MAX_EXITS && !seen[square.x] &&
                            square.y == MAX_EXITS - 1 - square.x && after[n] == before[square.x],
                        "candidates[%d] is a repeat, or is made of parts of others.", n);
            expect_that(n < count || square.x == n, "candidates[%d] is past the end, yet moved.",
                        n);
            seen[square.x] = true;
        }
        for (int n = 1; n < count; n++) {
            expect_that(after[n - 1] <= after[n], "They came out in the order %s.",
                        listed(after, (size_t)count));
        }
    }
}

static void show_walk(const struct tour *tour) {
    show_nothing();
    show("your walk:");
    for (int y = 0; y < tour->rows; y++) {
        const char *line = "";
        for (int x = 0; x < tour->columns; x++) {
            const int step = tour->step[y][x];
            const char *mark = step == TAKEN || step == -1 ? "#" : text("%d", step);
            line = text("%s%3s", line, step == TOUR_FREE ? "." : mark);
        }
        show("%s", line);
    }
}

// Finds the square numbered `step`, which must be a best exit of `from` on the board `so_far`.
static struct tour_square follow(const struct tour *walked, const struct tour *so_far,
                                 struct tour_square from, int step) {
    struct candidate chosen = {.exit_count = -1};
    struct candidate best = {.exit_count = MAX_EXITS + 1};
    for (int n = 0; n < SQUARES; n++) {
        const struct tour_square to = nth_square(n);
        if (is_exit(so_far, from, to)) {
            const struct candidate candidate = {to, exits_of(so_far, to)};
            best = candidate.exit_count < best.exit_count ? candidate : best;
            chosen = walked->step[to.y][to.x] == step ? candidate : chosen;
        }
    }
    expect_that(chosen.exit_count >= 0, "Step %d, at (%d, %d), has exits, but none is numbered %d.",
                step - 1, from.x, from.y, step);
    expect_that(chosen.exit_count == best.exit_count,
                "Step %d went to a square with %d exits, but (%d, %d) had only %d.", step,
                chosen.exit_count, best.square.x, best.square.y, best.exit_count);
    return chosen.square;
}

static void check_walk(struct tour so_far, struct tour_square at) {
    struct tour walked = so_far;
    begin(&walked, at);
    const int returned = warnsdorff_walk(&walked, at.x, at.y);
    expect_that(walked.columns == so_far.columns && walked.rows == so_far.rows,
                "The size of the board has changed.");
    show_walk(&walked);
    tip("Number the squares from 1. Each time, take the exit with the fewest exits of its own.");
    expect_int("the first square", walked.step[at.y][at.x], 1);
    int visited = 1;
    so_far.step[at.y][at.x] = visited;
    while (exits_of(&so_far, at) > 0) {
        at = follow(&walked, &so_far, at, ++visited);
        so_far.step[at.y][at.x] = visited;
    }
    tip("The walk ends on the first square with no exit. Return that square's number.");
    expect_same_board(&walked, &so_far);
    expect_int("warnsdorff_walk", returned, visited);
}

Test(warnsdorff_walk, every_jump_goes_to_the_exit_with_fewest_exits) {
    for_each_board(check_walk);
}
