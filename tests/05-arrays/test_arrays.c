// The learner's code gets arrays of exactly the length that it is told, so that a step outside
// them is caught. Random towers are built backwards from their answers.
#include <string.h>

#include "arrays.h"
#include "harness.h"

enum {
    MOST_SLOTS = 100,
    LARGEST_DISC = 1000,
    LEFT_OVER = 777
};

struct tower {
    size_t length;
    int slots[MOST_SLOTS];
};

// C has no array of length 0, so a tower with no slots is the place just past an array of 1.
static size_t room_for(const struct tower *tower) {
    return tower->length == 0 ? 1 : tower->length;
}

static int *lay_out(const char *name, int room[], const struct tower *tower) {
    show("%s is %s", name, listed(tower->slots, tower->length));
    memcpy(room, tower->slots, tower->length * sizeof room[0]);
    return tower->length == 0 ? room + 1 : room;
}

static void expect_unchanged(const int slots[], const struct tower *tower) {
    tip("This function only looks at the tower. It must not change it.");
    expect_ints("the tower afterwards", slots, tower->slots, tower->length);
}

static size_t random_index(size_t length) {
    return (size_t)chance_between(0, (int)length - 1);
}

// Each number is at least `least_step` more than the one above it.
static struct tower ordered_tower(size_t length, int least_step) {
    struct tower tower = {.length = length};
    const int most_step = chance_one_in(2) ? 2 : LARGEST_DISC / MOST_SLOTS;
    for (size_t i = 1; i < length; i++) {
        tower.slots[i] = tower.slots[i - 1] + chance_between(least_step, most_step);
    }
    return tower;
}

static void check_count(const char *name, struct tower tower, size_t expected) {
    trying("%s", name);
    int room[room_for(&tower)];
    const int *slots = lay_out("tower", room, &tower);
    tip("Look at every slot, from index 0 to the last. Any number but 0 is a disc.");
    expect_size(text("count_discs(tower, %zu)", tower.length), count_discs(slots, tower.length),
                expected);
    expect_unchanged(slots, &tower);
}

Test(count_discs, every_slot_that_is_not_empty_counts) {
    check_count("two discs in four slots", (struct tower){4, {0, 0, 1, 3}}, 2);
    check_count("a disc in every slot", (struct tower){3, {1, 2, LARGEST_DISC}}, 3);
    check_count("an empty tower", (struct tower){3, {0, 0, 0}}, 0);
    check_count("gaps between the discs", (struct tower){5, {2, 0, 2, 0, 1}}, 3);
    check_count("a tower with no slots", (struct tower){0}, 0);
    for (size_t length = 1; length <= MOST_SLOTS; length++) {
        struct tower tower = {.length = length};
        const size_t discs = length == MOST_SLOTS ? length : random_index(length + 1);
        for (size_t i = 0; i < discs; i++) {
            tower.slots[i] = chance_between(1, LARGEST_DISC);
        }
        chance_shuffle(tower.slots, length);
        check_count(text("a tower of length %zu", length), tower, discs);
    }
}

static void check_build(size_t length) {
    struct tower before = {.length = length};
    int expected[MOST_SLOTS] = {0};
    for (size_t i = 0; i < length; i++) {
        before.slots[i] = LEFT_OVER;
        expected[i] = i == 0 ? 0 : expected[i - 1] + 1;
    }
    trying("build_tower(tower, %zu)", length);
    int room[room_for(&before)];
    int *slots = lay_out("before the call, tower", room, &before);
    tip("A %d is a slot that you never set. The first index is 0.", LEFT_OVER);
    build_tower(slots, length);
    expect_ints("the tower afterwards", slots, expected, length);
}

Test(build_tower, the_sizes_count_up_from_an_empty_top_slot) {
    check_build(4);
    for (size_t length = 0; length <= MOST_SLOTS; length++) {
        check_build(length);
    }
}

static void check_find(const char *name, struct tower tower, int size, size_t expected) {
    trying("%s", name);
    int room[room_for(&tower)];
    const int *slots = lay_out("tower", room, &tower);
    tip("Return the index of the first match. Return `length` only after the loop, when every "
        "slot has been looked at.");
    expect_size(text("find_disc(tower, %zu, %d)", tower.length, size),
                find_disc(slots, tower.length, size), expected);
    expect_unchanged(slots, &tower);
}

Test(find_disc, the_answer_is_the_first_index_or_else_the_length) {
    check_find("a disc in the middle", (struct tower){4, {0, 0, 1, 3}}, 1, 2);
    check_find("a disc at the top", (struct tower){3, {5, 6, 7}}, 5, 0);
    check_find("a disc at the bottom", (struct tower){3, {5, 6, LARGEST_DISC}}, LARGEST_DISC, 2);
    check_find("a disc that is not there", (struct tower){4, {0, 0, 1, 3}}, 2, 4);
    check_find("two discs of that size", (struct tower){5, {9, 4, 0, 4, 1}}, 4, 1);
    check_find("a tower with no slots", (struct tower){0}, 1, 0);
    for (size_t length = 1; length <= MOST_SLOTS; length++) {
        struct tower tower = {.length = length};
        const int size = chance_between(1, LARGEST_DISC);
        for (size_t i = 0; i < length; i++) {
            tower.slots[i] = (size + chance_between(1, LARGEST_DISC)) % (LARGEST_DISC + 1);
        }
        check_find("a disc that is not there", tower, size, length);
        tower.slots[length - 1] = size;
        check_find("a disc at the bottom", tower, size, length - 1);
        const size_t place = random_index(length);
        tower.slots[place] = size;
        check_find(text("a tower of length %zu", length), tower, size, place);
    }
}

static void check_same(const char *name, struct tower first, struct tower second, bool expected) {
    trying("%s", name);
    int first_room[room_for(&first)];
    int second_room[room_for(&second)];
    const int *first_slots = lay_out("first ", first_room, &first);
    const int *second_slots = lay_out("second", second_room, &second);
    tip("Compare slot by slot: == cannot compare whole arrays. One difference settles it, but one "
        "match does not.");
    expect_bool(text("same_towers(first, second, %zu)", first.length),
                same_towers(first_slots, second_slots, first.length), expected);
    expect_unchanged(first_slots, &first);
    expect_unchanged(second_slots, &second);
}

Test(same_towers, every_slot_must_match) {
    const struct tower model = {3, {0, 1, 2}};
    check_same("two equal towers", model, model, true);
    check_same("only the bottom slots differ", model, (struct tower){3, {0, 1, 3}}, false);
    check_same("only the top slots differ", (struct tower){3, {1, 1, 2}}, model, false);
    check_same("the same discs in another order", model, (struct tower){3, {0, 2, 1}}, false);
    check_same("two towers with no slots", (struct tower){0}, (struct tower){0}, true);
    for (size_t length = 1; length <= MOST_SLOTS; length++) {
        struct tower original = ordered_tower(length, 0);
        chance_shuffle(original.slots, length);
        check_same("two equal towers", original, original, true);
        struct tower changed = original;
        const size_t place = chance_one_in(4) ? length - 1 : random_index(length);
        changed.slots[place]++;
        check_same(text("they differ only at index %zu", place), original, changed, false);
        check_same(text("they differ only at index %zu", place), changed, original, false);
    }
}

static void check_order(const char *name, struct tower tower, bool expected) {
    trying("%s", name);
    int room[room_for(&tower)];
    const int *slots = lay_out("tower", room, &tower);
    tip("Compare every pair of neighbours. Only a larger number above a smaller one is wrong.");
    expect_bool(text("is_in_order(tower, %zu)", tower.length), is_in_order(slots, tower.length),
                expected);
    expect_unchanged(slots, &tower);
}

static const char NO_SLOTS[] = "a tower with no slots, where length - 1 is a huge number";

Test(is_in_order, no_number_is_above_a_smaller_one) {
    check_order("a new tower", (struct tower){4, {0, 1, 2, 3}}, true);
    check_order("the bottom pair is the wrong way round", (struct tower){3, {0, 3, 1}}, false);
    check_order("the top pair is the wrong way round", (struct tower){3, {2, 1, 3}}, false);
    check_order("equal neighbours", (struct tower){4, {0, 0, 2, 2}}, true);
    check_order("a disc above an empty slot", (struct tower){2, {1, 0}}, false);
    check_order("a tower with one slot", (struct tower){1, {LARGEST_DISC}}, true);
    check_order(NO_SLOTS, (struct tower){0}, true);
    for (size_t length = 2; length <= MOST_SLOTS; length++) {
        struct tower tower = ordered_tower(length, 0);
        check_order(text("a tower of length %zu, in order", length), tower, true);
        const size_t place = chance_one_in(4) ? length - 2 : random_index(length - 1);
        tower.slots[place] = tower.slots[place + 1] + 1;
        check_order(text("index %zu holds more than index %zu", place, place + 1), tower, false);
    }
}

static void check_sort(const char *name, struct tower tower, struct tower expected) {
    trying("%s", name);
    int room[room_for(&tower)];
    int *slots = lay_out("before the call, tower", room, &tower);
    tip("If it is only partly sorted, one pass was not enough. If a number has vanished, a swap "
        "overwrote it before it was saved.");
    sort_tower(slots, tower.length);
    expect_ints("the tower afterwards", slots, expected.slots, tower.length);
}

Test(sort_tower, the_same_numbers_end_up_in_order) {
    const struct tower sorted = {4, {1, 2, 3, 4}};
    check_sort("two discs", (struct tower){2, {LARGEST_DISC, 1}},
               (struct tower){2, {1, LARGEST_DISC}});
    check_sort("a tower that is upside down", (struct tower){4, {4, 3, 2, 1}}, sorted);
    check_sort("a tower that is in order already", sorted, sorted);
    check_sort("empty slots", (struct tower){4, {3, 0, 1, 0}}, (struct tower){4, {0, 0, 1, 3}});
    check_sort("a tower with one slot", (struct tower){1, {7}}, (struct tower){1, {7}});
    check_sort(NO_SLOTS, (struct tower){0}, (struct tower){0});
    for (size_t length = 2; length <= MOST_SLOTS; length += 1 + length / 10) {
        const struct tower expected = ordered_tower(length, 0);
        struct tower tower = expected;
        chance_shuffle(tower.slots, length);
        check_sort(text("a shuffled tower of length %zu", length), tower, expected);
    }
    const struct tower tallest = ordered_tower(MOST_SLOTS, 1);
    struct tower reversed = {.length = MOST_SLOTS};
    for (size_t i = 0; i < MOST_SLOTS; i++) {
        reversed.slots[i] = tallest.slots[MOST_SLOTS - 1 - i];
    }
    check_sort("the tallest tower, upside down", reversed, tallest);
}
