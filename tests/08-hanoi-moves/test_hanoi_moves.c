#include <limits.h>
#include <string.h>

#include "hanoi_moves.h"
#include "harness.h"
#include "support_moves.h"

enum {
    RANDOM_CASES = 100,
    MOST_MOVES_BEFORE = 50,
    LONGEST_LIST = 20,
    LONGEST_LIST_SHOWN = 8
};

static const char *const STATUS_NAMES[] = {
    "MOVE_OK",           "MOVE_NO_SOURCE",  "MOVE_NO_DESTINATION",
    "MOVE_EMPTY_SOURCE", "MOVE_SAME_TOWER", "MOVE_TOO_LARGE",
};

static const char *const STATUS_TIPS[] = {
    [MOVE_OK] = "A disc may go on a larger one, or on an empty tower. Beware: NO_DISC is 0.",
    [MOVE_NO_SOURCE] = "The towers are 0, 1 and 2. Check the source before anything else.",
    [MOVE_NO_DESTINATION] = "The towers are 0, 1 and 2. Check both before you look at a disc.",
    [MOVE_EMPTY_SOURCE] = "Of several errors, the one to return is the first in the header's list.",
    [MOVE_SAME_TOWER] = "A disc that is put back where it was has not moved.",
    [MOVE_TOO_LARGE] = "Compare the sizes of the two towers' top discs.",
};

static const struct move_case {
    const char *name;
    const char *position;
    struct move move;
    enum move_status status;
} MOVE_CASES[] = {
    {"a small disc onto a larger one", "220", {2, 0}, MOVE_OK},
    {"a disc onto an empty tower", "220", {0, 1}, MOVE_OK},
    {"a large disc onto a smaller one", "220", {0, 2}, MOVE_TOO_LARGE},
    {"an empty source", "220", {1, 0}, MOVE_EMPTY_SOURCE},
    {"a disc that stays where it is", "220", {2, 2}, MOVE_SAME_TOWER},
    {"a source that is too high", "220", {3, 1}, MOVE_NO_SOURCE},
    {"a source that is too low", "220", {-1, 1}, MOVE_NO_SOURCE},
    {"a destination that is too high", "220", {0, 3}, MOVE_NO_DESTINATION},
    {"a destination that is too low", "220", {0, -1}, MOVE_NO_DESTINATION},
    {"neither tower exists", "220", {7, -4}, MOVE_NO_SOURCE},
    {"the same missing tower twice", "220", {5, 5}, MOVE_NO_SOURCE},
    {"an empty source and no destination", "220", {1, 9}, MOVE_NO_DESTINATION},
    {"the same empty tower twice", "220", {1, 1}, MOVE_EMPTY_SOURCE},
    {"two empty towers", "000", {1, 2}, MOVE_EMPTY_SOURCE},
    {"the winning move", "022", {0, 2}, MOVE_OK},
    {"a move after the win", "222", {2, 1}, MOVE_OK},
    {"the largest disc of all", "1111111110", {0, 2}, MOVE_OK},
    {"huge numbers", "000", {INT_MIN, INT_MAX}, MOVE_NO_SOURCE},
    {"huge numbers", "000", {INT_MAX, 0}, MOVE_NO_SOURCE},
    {"huge numbers", "000", {0, INT_MIN}, MOVE_NO_DESTINATION},
};

// Each case is built from its answer: a legal move, spoilt in one way.
static void check_around(const char *position, void (*check)(struct move_case)) {
    const char *name = text("a game of size %d", discs_in(position));
    const struct move legal = random_legal_move(position);
    const struct move back = {legal.to, legal.from};
    const int missing = chance_one_in(2) ? chance_between(-9, -1) : chance_between(TOWERS, 12);
    const bool is_empty = strchr(position, '0' + legal.to) == NULL;
    const struct move_case cases[] = {
        {name, position, legal, MOVE_OK},
        {name, position, {missing, legal.to}, MOVE_NO_SOURCE},
        {name, position, {legal.to, missing}, MOVE_NO_DESTINATION},
        {name, position, {legal.to, legal.to}, is_empty ? MOVE_EMPTY_SOURCE : MOVE_SAME_TOWER},
        {name, position, back, is_empty ? MOVE_EMPTY_SOURCE : MOVE_TOO_LARGE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        check(cases[i]);
    }
}

static void for_each_move(void (*check)(struct move_case)) {
    for (size_t i = 0; i < COUNT(MOVE_CASES); i++) {
        check(MOVE_CASES[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_around(random_position(1 + i * MAX_DISCS / RANDOM_CASES), check);
    }
}

static struct hanoi begin(struct move_case c, int moves) {
    struct hanoi game = game_at(c.position, moves);
    trying("%s, from tower %d to %d", c.name, c.move.from, c.move.to);
    show_world(game.world, game.discs);
    tip("%s", STATUS_TIPS[c.status]);
    return game;
}

static void expect_status(const char *function, enum move_status got, struct move_case c) {
    expect_enum(text("%s(game, %s)", function, move_text(c.move)), (int)got, (int)c.status,
                STATUS_NAMES, COUNT(STATUS_NAMES));
}

static void check_reverse(int from, int to) {
    trying("the move from %d to %d", from, to);
    tip("Once you assign to a member, its old value is gone. Building a second struct avoids "
        "that.");
    expect_move("The result", reverse_move((struct move){from, to}), (struct move){to, from});
}

Test(reverse_move, the_source_and_the_destination_change_places) {
    check_reverse(0, 2);
    for (int i = 0; i < TOWERS * TOWERS; i++) {
        check_reverse(i / TOWERS, i % TOWERS);
    }
    check_reverse(INT_MAX, 1);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int from = chance_between(-99, 99);
        check_reverse(from, chance_between(-99, 99));
    }
}

Test(hanoi_start, a_new_game_has_its_discs_and_no_moves) {
    static const int SIZES[] = {3, 1, 2, 4, 5, 6, 7, 8, 9, 10};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        struct hanoi game = game_at("1", RUBBISH);
        game.discs = RUBBISH;
        trying("a new game of size %d", SIZES[i]);
        tip("The game held rubbish such as %d before the call. Set all three members, through "
            "the pointer.",
            RUBBISH);
        hanoi_start(&game, SIZES[i]);
        expect_game(&game, repeated("0", (size_t)SIZES[i]), 0);
    }
}

static void check_judging(struct move_case c) {
    const int moves = chance_between(0, MOST_MOVES_BEFORE);
    struct hanoi game = begin(c, moves);
    expect_status("check_move", check_move(&game, c.move), c);
    tip("check_move only looks at the game. It must not change it.");
    expect_game(&game, c.position, moves);
}

Test(check_move, a_move_is_legal_or_has_a_first_error) {
    for_each_move(check_judging);
}

static void check_making(struct move_case c) {
    const int moves = chance_between(0, MOST_MOVES_BEFORE);
    struct hanoi game = begin(c, moves);
    tip("Return what check_move said before the disc moved.");
    expect_status("make_move", make_move(&game, c.move), c);
    if (c.status == MOVE_OK) {
        tip("The disc leaves the source and lands in the destination's free slot. The count, "
            "which was %d, goes up by 1.",
            moves);
        expect_game(&game, position_after(c.position, c.move), moves + 1);
    } else {
        tip("A refused move changes nothing: not the world, and not the count.");
        expect_game(&game, c.position, moves);
    }
}

Test(make_move, only_a_legal_move_is_made_and_counted) {
    for_each_move(check_making);
}

struct list_case {
    const char *name;
    const char *before;
    struct move moves[LONGEST_LIST];
    size_t count;
    size_t made;
    const char *after;
};

static void check_list(const struct list_case *c) {
    const int moves_before = chance_between(0, MOST_MOVES_BEFORE);
    struct hanoi game = game_at(c->before, moves_before);
    const char *list = "";
    for (size_t i = 0; i < c->count && i < LONGEST_LIST_SHOWN; i++) {
        list = text("%s %s", list, move_text(c->moves[i]));
    }
    trying("%s", c->name);
    show("moves:%s%s", c->count == 0 ? " none" : list, c->count > LONGEST_LIST_SHOWN ? " ..." : "");
    show_world(game.world, game.discs);
    tip("Make each move once, and stop at the first that is refused. Return how many this call "
        "made; game->moves was %d before it.",
        moves_before);
    expect_size(text("make_moves(game, moves, %zu)", c->count),
                make_moves(&game, c->moves, c->count), c->made);
    expect_game(&game, c->after, moves_before + (int)c->made);
}

// Legal moves fill the whole array, so that one too many would show.
static struct list_case random_list(int discs) {
    struct list_case c = {.name = "a list of random moves", .before = random_position(discs)};
    c.count = (size_t)chance_between(1, LONGEST_LIST);
    c.made = chance_one_in(2) ? c.count : (size_t)chance_between(0, (int)c.count - 1);
    const char *position = c.before;
    c.after = position;
    for (size_t i = 0; i < LONGEST_LIST; i++) {
        c.moves[i] = random_legal_move(position);
        if (i == c.made && i < c.count) {
            c.moves[i].to = chance_one_in(2) ? c.moves[i].from : TOWERS;
        } else {
            position = position_after(position, c.moves[i]);
        }
        if (i < c.made) {
            c.after = position;
        }
    }
    return c;
}

Test(make_moves, a_list_is_played_up_to_its_first_illegal_move) {
    static const struct list_case CASES[] = {
        {"one move", "000", {{0, 2}}, 1, 1, "200"},
        {"a whole game with two discs", "00", {{0, 1}, {0, 2}, {1, 2}}, 3, 3, "22"},
        {"the second move is illegal", "000", {{0, 1}, {0, 1}, {0, 2}}, 3, 1, "100"},
        {"the first move is illegal", "000", {{1, 2}, {0, 2}}, 2, 0, "000"},
        {"the first move has no source", "000", {{3, 2}, {0, 2}}, 2, 0, "000"},
        {"an empty list", "000", {{0, 2}}, 0, 0, "000"},
        {"a list that goes on after the win", "0", {{0, 2}, {2, 1}}, 2, 2, "1"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        check_list(&CASES[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const struct list_case c = random_list(1 + i * MAX_DISCS / RANDOM_CASES);
        check_list(&c);
    }
}
