// Every history here is built by hand, in a block of exactly its capacity, so
// that no task leans on another and a step outside the block is caught.
#include <stdlib.h>
#include <string.h>

#include "hanoi_undo.h"
#include "harness.h"
#include "support_moves.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 30,
    LARGEST_RANDOM = 200,
    LARGEST_FIRST_CAPACITY = 64,
    LONG_GAME = 3000,
    LARGEST_COUNT = 100000
};

// The first `count` of one list of random moves. Every history holds the start of it.
static const struct move *sample(size_t count) {
    static struct move moves[LARGEST_COUNT];
    static size_t drawn;
    for (; drawn < count; drawn++) {
        moves[drawn].from = chance_between(0, TOWERS - 1);
        moves[drawn].to = (moves[drawn].from + chance_between(1, TOWERS - 1)) % TOWERS;
    }
    return moves;
}

static size_t random_size(size_t low, size_t high) {
    return (size_t)chance_between((int)low, (int)high);
}

static struct history history_of(size_t count, size_t capacity) {
    struct history history = {NULL, count, capacity};
    if (capacity > 0) {
        history.moves = malloc(capacity * sizeof *history.moves);
        memcpy(history.moves, sample(count), count * sizeof *history.moves);
        for (size_t i = count; i < capacity; i++) {
            history.moves[i] = (struct move){RUBBISH, RUBBISH};
        }
    }
    return history;
}

static void show_history(struct history history) {
    show("before: count %zu, capacity %zu%s", history.count, history.capacity,
         history.moves == NULL ? ", moves NULL" : "");
}

static void expect_room(const char *name, const struct move *block, size_t capacity) {
    expect_that(block != NULL, "%s is NULL, and should point to a block.", name);
    expect_that(heap_block_is_live(block),
                "%s does not point to a block from malloc, or it has been freed.", name);
    const size_t bytes = heap_block_size(block);
    expect_that(bytes >= capacity * sizeof *block,
                "The block's size is %zu, and needs to be %zu. malloc and realloc count in bytes, "
                "and one move takes %zu.",
                bytes, capacity * sizeof *block, sizeof *block);
}

static void expect_moves(const char *name, const struct move got[], const struct move expected[],
                         size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (got[i].from != expected[i].from || got[i].to != expected[i].to) {
            expect_move(text("%s[%zu]", name, i), got[i], expected[i]);
        }
    }
}

static void expect_history(struct history got, const struct move moves[], size_t count,
                           size_t capacity) {
    expect_size("history->count", got.count, count);
    expect_size("history->capacity", got.capacity, capacity);
    if (capacity == 0) {
        expect_that(got.moves == NULL, "history->moves should be NULL.");
    } else {
        expect_room("history->moves", got.moves, capacity);
        expect_moves("history->moves", got.moves, moves, count);
    }
}

static void expect_as_it_was(struct history got, struct history before) {
    expect_history(got, sample(before.count), before.count, before.capacity);
    expect_that(got.moves == before.moves, "history->moves should point to the same block.");
}

// Ends a shortage, and tells whether the code ran into it.
static bool ran_short(void) {
    const bool was_refused = allocation_was_refused();
    refuse_allocation(0);
    return was_refused;
}

static const char *shortage_name(int nth) {
    return nth == 0 ? "" : ", with no memory left";
}

// Like the two after it, this refuses the `nth` allocation, or none for 0, and
// returns whether there was such an allocation.
static bool check_copy(size_t count, int nth) {
    struct history original = history_of(count, count == 0 ? 1 : count);
    trying("copying a list of length %zu%s", count, shortage_name(nth));
    refuse_allocation(nth);
    struct move *copy = copy_moves(original.moves, count);
    const bool is_short = ran_short();
    if (count == 0 || is_short) {
        expect_that(copy == NULL, "copy_moves should return NULL.");
    } else {
        tip("Allocate room for `count` moves, then copy them one by one.");
        expect_that(copy != original.moves, "The result is the original array, not a copy.");
        expect_room("The result", copy, count);
        expect_moves("The copy's element ", copy, sample(count), count);
    }
    tip("The original is the caller's. Leave it as it is.");
    expect_room("The original", original.moves, count);
    expect_moves("The original's element ", original.moves, sample(count), count);
    free(copy);
    free(original.moves);
    return is_short;
}

Test(copy_moves, the_copy_is_a_block_of_its_own) {
    static const size_t COUNTS[] = {3, 1, 0, LARGEST_COUNT};
    for (size_t i = 0; i < COUNT(COUNTS) + RANDOM_CASES; i++) {
        const size_t count = i < COUNT(COUNTS) ? COUNTS[i] : random_size(2, LARGEST_RANDOM);
        check_copy(count, 0);
        for (int nth = 1; check_copy(count, nth); nth++) {
        }
    }
}

static void check_free(size_t count, size_t capacity) {
    struct history history = history_of(count, capacity);
    const struct move *block = history.moves;
    trying("freeing a history %s", capacity == 0 ? "that is new" : "that has a block");
    show_history(history);
    history_free(&history);
    tip("Free the block while you still have its address, even if no move in it is in use.");
    expect_that(block == NULL || !heap_block_is_live(block), "The block has not been freed.");
    tip("free does not change the pointer that it is given. Reset all three members yourself.");
    expect_history(history, NULL, 0, 0);
}

Test(history_free, the_block_is_freed_and_the_history_is_new_again) {
    check_free(3, 4);
    check_free(0, 4);
    check_free(0, 0);
    check_free(1, 1);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const size_t capacity = random_size(1, LARGEST_RANDOM);
        check_free(random_size(0, capacity), capacity);
    }
}

struct size_case {
    size_t count;
    size_t capacity;
    size_t wanted;
};

static void expect_refusal(const char *call, bool result, struct history got,
                           struct history before) {
    tip("When realloc returns NULL, the old block is still there. Change nothing in the history "
        "until you know that it worked.");
    expect_bool(call, result, false);
    expect_as_it_was(got, before);
}

static bool check_reserve(struct size_case c, int nth) {
    const struct history before = history_of(c.count, c.capacity);
    const char *call = text("history_reserve(history, %zu)", c.wanted);
    struct history history = before;
    trying("reserving a capacity of %zu%s", c.wanted, shortage_name(nth));
    show_history(history);
    refuse_allocation(nth);
    const bool result = history_reserve(&history, c.wanted);
    const bool is_short = ran_short();
    if (c.wanted <= c.capacity) {
        tip("There is enough room already, so there is nothing to do.");
        expect_bool(call, result, true);
        expect_as_it_was(history, before);
    } else if (is_short) {
        expect_refusal(call, result, history, before);
    } else {
        tip("realloc may move the block. Store the address that it returns, and the new capacity.");
        expect_bool(call, result, true);
        expect_history(history, sample(c.count), c.count, c.wanted);
    }
    free(history.moves);
    return is_short;
}

Test(history_reserve, the_block_grows_and_nothing_is_lost) {
    static const struct size_case CASES[] = {
        {2, 2, 5}, {0, 0, 4}, {0, 0, 1}, {1, 4, 5}, {0, 4, 9},
        {2, 4, 4}, {3, 4, 2}, {3, 4, 0}, {0, 0, 0}, {5, 8, LARGEST_COUNT},
    };
    for (size_t i = 0; i < COUNT(CASES) + RANDOM_CASES; i++) {
        struct size_case c = {.capacity = random_size(1, LARGEST_RANDOM)};
        c.count = random_size(0, c.capacity);
        c.wanted = random_size(0, 3 * c.capacity);
        c = i < COUNT(CASES) ? CASES[i] : c;
        check_reserve(c, 0);
        for (int nth = 1; check_reserve(c, nth); nth++) {
        }
    }
}

static bool check_push(struct size_case c, int nth) {
    const struct history before = history_of(c.count, c.capacity);
    const struct move move = sample(c.count + 1)[c.count];
    const char *call = text("history_push(history, %s)", move_text(move));
    const char *kind = c.count < c.capacity ? "a history with room" : "a full history";
    struct history history = before;
    trying("adding to %s%s", c.capacity == 0 ? "a new history (twice 0 is 0)" : kind,
           shortage_name(nth));
    show_history(history);
    refuse_allocation(nth);
    const bool result = history_push(&history, move);
    const bool is_short = ran_short();
    if (c.count < c.capacity) {
        tip("The move goes at index `count`. Grow only when the history is full.");
        expect_bool(call, result, true);
        expect_as_it_was(history, (struct history){before.moves, c.count + 1, c.capacity});
    } else if (is_short) {
        expect_refusal(call, result, history, before);
    } else {
        tip("A full history doubles its capacity, and then the move goes at index `count`.");
        expect_bool(call, result, true);
        expect_that(c.capacity > 0 ||
                        (history.capacity >= 1 && history.capacity <= LARGEST_FIRST_CAPACITY),
                    "The first capacity should be from 1 to 64, and is %zu.", history.capacity);
        expect_history(history, sample(c.count + 1), c.count + 1,
                       c.capacity == 0 ? history.capacity : 2 * c.capacity);
    }
    free(history.moves);
    return is_short;
}

Test(history_push, a_move_goes_on_the_end_and_a_full_history_doubles) {
    static const struct size_case CASES[] = {
        {.count = 2, .capacity = 4}, {.count = 0, .capacity = 4}, {.count = 3, .capacity = 4},
        {.count = 4, .capacity = 4}, {.count = 1, .capacity = 1}, {.count = 0, .capacity = 0},
    };
    for (size_t i = 0; i < COUNT(CASES) + RANDOM_CASES; i++) {
        struct size_case c = {.capacity = random_size(1, LARGEST_RANDOM)};
        c.count = chance_one_in(2) ? c.capacity : random_size(0, c.capacity);
        c = i < COUNT(CASES) ? CASES[i] : c;
        check_push(c, 0);
        for (int nth = 1; check_push(c, nth); nth++) {
        }
    }
}

Test(history_push, a_long_game_is_remembered_whole) {
    struct history history = {NULL, 0, 0};
    trying("adding %d moves to a new history", LONG_GAME);
    for (size_t i = 0; i < LONG_GAME; i++) {
        expect_bool("history_push", history_push(&history, sample(LONG_GAME)[i]), true);
    }
    expect_history(history, sample(LONG_GAME), LONG_GAME, history.capacity);
    free(history.moves);
}

// Plays `count` random moves, and has them all taken back, and then one more.
static void check_undoing(const char *start, size_t count, int moves_before) {
    const char **positions = kept_memory((count + 1) * sizeof *positions);
    struct move *moves = kept_memory((count + 1) * sizeof *moves);
    struct history history = history_of(0, count);
    const struct move *block = history.moves;
    positions[0] = start;
    for (size_t i = 0; i < count; i++) {
        moves[i] = random_legal_move(positions[i]);
        positions[i + 1] = position_after(positions[i], moves[i]);
        history.moves[history.count++] = moves[i];
    }

    struct hanoi game = game_at(positions[count], moves_before + (int)count);
    for (size_t left = count; left > 0; left--) {
        trying("taking back move %d, which was %s", game.moves, move_text(moves[left - 1]));
        show_world(game.world, game.discs);
        expect_bool("undo_move(game, history)", undo_move(&game, &history), true);
        tip("The last move is at index count - 1; play it backwards. Remember that make_move adds "
            "1 to game->moves.");
        expect_game(&game, positions[left - 1], moves_before + (int)left - 1);
        tip("Only the history's count changes.");
        expect_history(history, moves, left - 1, count);
        expect_that(history.moves == block, "history->moves should point to the same block.");
    }

    trying("there is no move to take back");
    show_history(history);
    tip("With a count of 0, change nothing and return false.");
    expect_bool("undo_move(game, history)", undo_move(&game, &history), false);
    expect_game(&game, start, moves_before);
    expect_history(history, moves, 0, count);
    free(history.moves);
}

Test(undo_move, moves_are_taken_back_newest_first_until_none_is_left) {
    check_undoing("000", 1, 0);
    check_undoing("000", 0, 0);
    check_undoing("000", 5, 0);
    check_undoing("220", 0, 4);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const char *start = random_position(1 + i * MAX_DISCS / RANDOM_CASES);
        const size_t count = random_size(1, RANDOM_CASES);
        check_undoing(start, count, chance_between(0, LARGEST_RANDOM));
    }
}
