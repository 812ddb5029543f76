// No test here knows the recursive method. A plan is judged by playing it, and
// distances come from trying every move from every position.
#include <string.h>

#include "hanoi_solver.h"
#include "harness.h"
#include "support_moves.h"

enum {
    LARGEST_PILE = 20,
    LONGEST_PLAN = (1 << MAX_DISCS) - 1,
    LONGEST_PLAN_SHOWN = 7,
    EXHAUSTIVE_DISCS = 4,
    RANDOM_CASES = 240
};

// Every pair of different towers.
static const struct move PAIRS[] = {{0, 2}, {0, 1}, {1, 2}, {1, 0}, {2, 0}, {2, 1}};

static const char *pile_name(int discs) {
    return text("a pile of %d disc%s", discs, discs == 1 ? "" : "s");
}

Test(spare_tower, the_spare_is_the_third_tower) {
    static const int SPARES[] = {1, 2, 0, 2, 1, 0};
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        const struct move pair = PAIRS[i];
        trying("towers %d and %d are in use", pair.from, pair.to);
        expect_int(text("spare_tower(%d, %d)", pair.from, pair.to), spare_tower(pair.from, pair.to),
                   SPARES[i]);
    }
}

static void check_pile_moves(int discs) {
    trying("%s", pile_name(discs));
    tip("The smaller pile moves twice and the largest disc once. No discs need no moves.");
    expect_int(text("pile_moves(%d)", discs), pile_moves(discs), (1 << discs) - 1);
}

Test(pile_moves, a_pile_takes_one_move_less_than_a_power_of_two) {
    discard_output();
    for (int discs = 1; discs <= LARGEST_PILE; discs++) {
        check_pile_moves(discs);
    }
    check_pile_moves(0);
}

static void show_plan(const struct move moves[], int length) {
    const char *list = "";
    for (int i = 0; i < length && i < LONGEST_PLAN_SHOWN; i++) {
        list = text("%s %s", list, move_text(moves[i]));
    }
    if (length > 0) {
        show("your plan:%s%s", list, length > LONGEST_PLAN_SHOWN ? " ..." : "");
    }
}

static void expect_plan_works(const struct move moves[], int length, int discs, struct move pair) {
    tip("Give the second recursive call the part of the array that is still free. A %d is "
        "something that you never stored.",
        RUBBISH);
    for (int i = 0; i < length; i++) {
        expect_that(moves[i].from != RUBBISH && moves[i].to != RUBBISH,
                    "moves[%d] was not filled in.", i);
    }
    tip("The smaller discs wait on the tower that is neither `from` nor `to`, so each call has "
        "its own spare.");
    const char *position = repeated(text("%d", pair.from), (size_t)discs);
    for (int i = 0; i < length; i++) {
        position = position_after(position, moves[i]);
        expect_that(position != NULL, "moves[%d] is %s, which is illegal at that point.", i,
                    move_text(moves[i]));
    }
    const char *goal = repeated(text("%d", pair.to), (size_t)discs);
    expect_that(position != NULL && strcmp(position, goal) == 0,
                "The moves are legal, but do not leave the pile on tower %d.", pair.to);
}

static void check_plan(int discs, struct move pair) {
    const int length = (1 << discs) - 1;
    struct move moves[LONGEST_PLAN + 1];
    for (size_t i = 0; i < COUNT(moves); i++) {
        moves[i] = (struct move){RUBBISH, RUBBISH};
    }
    trying("%s, from tower %d to %d", pile_name(discs), pair.from, pair.to);
    tip("Count the moves of both recursive calls, and the one between. No discs need no moves.");
    expect_int(text("plan_pile(%d, %d, %d, moves)", discs, pair.from, pair.to),
               plan_pile(discs, pair.from, pair.to, moves), length);
    show_plan(moves, length);
    expect_plan_works(moves, length, discs, pair);
    tip("The array may be exactly as long as the plan.");
    for (int i = length; i <= LONGEST_PLAN; i++) {
        if (moves[i].from != RUBBISH || moves[i].to != RUBBISH) {
            fail_because("You stored something in moves[%d], beyond the plan's end.", i);
        }
    }
}

Test(plan_pile, the_plan_is_legal_and_shortest_and_moves_the_pile) {
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        for (int discs = 1; discs <= MAX_DISCS; discs++) {
            check_plan(discs, PAIRS[i]);
        }
        check_plan(0, PAIRS[i]);
    }
}

static void expect_unchanged(struct hanoi *game, const char *position) {
    tip("This function only looks at the game. It must not change it.");
    expect_game(game, position, RUBBISH);
}

static void check_discs_found(const char *position) {
    for (int size = 1; size <= discs_in(position); size++) {
        struct hanoi game = game_at(position, RUBBISH);
        // A real game's unused rows can hold anything, even a disc's size.
        for (int row = game.discs + 1; row < MAX_ROWS; row++) {
            game.world[row][chance_between(0, TOWERS - 1)] = size;
        }
        trying("looking for disc %d", size);
        show_world(game.world, game.discs);
        tip("Search every tower in rows 1 to %d, and no further. Return the tower, not the row.",
            game.discs);
        expect_int(text("tower_of_disc(game, %d)", size), tower_of_disc(&game, size),
                   position[size - 1] - '0');
        expect_unchanged(&game, position);
    }
}

Test(tower_of_disc, every_disc_is_found) {
    check_discs_found("220");
    for (int discs = 1; discs <= MAX_DISCS; discs++) {
        check_discs_found(repeated("1", (size_t)discs));
        for (int i = 0; i < TOWERS; i++) {
            check_discs_found(random_position(discs));
        }
    }
}

// The search numbers each position by reading its digits in base 3.
static int position_count(int discs) {
    int count = 1;
    for (int i = 0; i < discs; i++) {
        count *= TOWERS;
    }
    return count;
}

static const char *numbered_position(int number, int discs) {
    char *position = kept_memory((size_t)discs + 1);
    for (int i = 0; i < discs; i++, number /= TOWERS) {
        position[i] = (char)('0' + number % TOWERS);
    }
    return position;
}

// The fewest moves from each position to tower 0, found by spreading outwards
// from there. weight[t] is the place value of tower t's top disc, or `count`.
static const int *search(int discs) {
    const int count = position_count(discs);
    int *distances = kept_memory((size_t)count * sizeof *distances);
    int *queue = kept_memory((size_t)count * sizeof *queue);
    for (int head = 0, tail = 1; head < tail; head++) {
        const int here = queue[head];
        int weight[TOWERS] = {count, count, count};
        for (int place = count / TOWERS; place > 0; place /= TOWERS) {
            weight[here / place % TOWERS] = place;
        }
        for (size_t i = 0; i < COUNT(PAIRS); i++) {
            const struct move move = PAIRS[i];
            const int next = here + (move.to - move.from) * weight[move.from];
            if (weight[move.from] < weight[move.to] && next != 0 && distances[next] == 0) {
                distances[next] = distances[here] + 1;
                queue[tail++] = next;
            }
        }
    }
    return distances;
}

struct gathering {
    const char *position;
    int discs;
    int target;
};

// The towers are renamed so that the target is tower 0.
static int distance_of(struct gathering c) {
    static const int *searches[MAX_DISCS + 1];
    if (searches[c.discs] == NULL) {
        searches[c.discs] = search(c.discs);
    }
    int number = 0;
    for (int i = c.discs - 1; i >= 0; i--) {
        number = number * TOWERS + (c.position[i] - '0' + TOWERS - c.target) % TOWERS;
    }
    return searches[c.discs][number];
}

static void for_each_gathering(void (*check)(struct gathering)) {
    static const struct gathering CASES[] = {
        {"0", 1, 2},          {"2", 1, 2},           {"00", 2, 2},          {"02", 2, 2},
        {"000", 3, 2},        {"220", 3, 2},         {"220", 2, 1},         {"220", 0, 1},
        {"0000000000", 9, 1}, {"0000000000", 10, 2}, {"2222222222", 10, 2}, {"1222222222", 10, 2},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check(CASES[i]);
    }
    for (int discs = 1; discs <= EXHAUSTIVE_DISCS; discs++) {
        for (int i = 0; i < position_count(discs) * TOWERS; i++) {
            check((struct gathering){numbered_position(i / TOWERS, discs), discs, i % TOWERS});
        }
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int size = 1 + i * MAX_DISCS / RANDOM_CASES;
        const char *position = random_position(size);
        const int discs = chance_one_in(2) ? size : chance_between(0, size);
        check((struct gathering){position, discs, chance_between(0, TOWERS - 1)});
    }
}

static struct hanoi begin(struct gathering c) {
    struct hanoi game = game_at(c.position, RUBBISH);
    trying("gathering %d disc%s on tower %d", c.discs, c.discs == 1 ? "" : "s", c.target);
    show_world(game.world, game.discs);
    return game;
}

static void check_distance(struct gathering c) {
    struct hanoi game = begin(c);
    tip("If the largest must move, the others gather on the spare tower first, and follow it "
        "afterwards as a pile.");
    expect_int(text("moves_to_gather(game, %d, %d)", c.discs, c.target),
               moves_to_gather(&game, c.discs, c.target), distance_of(c));
    expect_unchanged(&game, c.position);
}

Test(moves_to_gather, the_count_is_the_least_possible) {
    for_each_gathering(check_distance);
}

Test(moves_to_gather, the_mean_over_all_positions_is_two_thirds_of_a_whole_game) {
    discard_output();
    for (int discs = 1; discs <= EXHAUSTIVE_DISCS + 2; discs++) {
        trying("every position of a game of size %d", discs);
        long long total = 0;
        for (int number = 0; number < position_count(discs); number++) {
            struct hanoi game = game_at(numbered_position(number, discs), 0);
            total += moves_to_gather(&game, discs, GOAL_TOWER);
        }
        expect_double("the mean of moves_to_gather", (double)total / position_count(discs),
                      2.0 / 3.0 * ((1 << discs) - 1));
    }
}

// The move that brings the goal closer, or `otherwise` if there is none.
static struct move closer_move(struct gathering c, struct move otherwise) {
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        const struct gathering next = {position_after(c.position, PAIRS[i]), c.discs, c.target};
        if (next.position != NULL && distance_of(next) < distance_of(c)) {
            return PAIRS[i];
        }
    }
    return otherwise;
}

static void check_first_move(struct gathering c) {
    const struct move untouched = {RUBBISH, RUBBISH};
    const bool is_needed = distance_of(c) > 0;
    struct hanoi game = begin(c);
    struct move move = untouched;
    tip("True means that a move is needed. If the largest is in place, return what the recursive "
        "call returns.");
    expect_bool(text("first_gathering_move(game, %d, %d, &move)", c.discs, c.target),
                first_gathering_move(&game, c.discs, c.target, &move), is_needed);
    tip("%s", is_needed ? "The largest disc goes first only if the smaller ones are all on the "
                          "spare tower already."
                        : "No move is needed, so *move must keep what it held.");
    expect_move("*move", move, closer_move(c, untouched));
    expect_unchanged(&game, c.position);
}

Test(first_gathering_move, the_move_brings_the_goal_one_step_closer) {
    for_each_gathering(check_first_move);
}
