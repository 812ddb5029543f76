// Every variable and array here is no larger than it must be, so that a pointer that strays
// from it is caught.
#include <string.h>

#include "harness.h"
#include "pointers.h"
#include "support_hanoi.h"

enum {
    RANDOM_CASES = 100,
    MOST_MOVES = 1000000,
    MOST_SLOTS = 100,
    LARGEST_DISC = 1000,
    LEFT_OVER = 77,
    NOWHERE = -1
};

static void check_add_one_move(int before) {
    int moves = before;
    trying("a counter that holds %d", before);
    show("int moves = %d;\nadd_one_move(&moves);", before);
    tip("Change the int that the pointer points to. Both moves++ and *moves++ move the pointer "
        "instead.");
    add_one_move(&moves);
    expect_int("moves afterwards", moves, before + 1);
}

Test(add_one_move, the_callers_counter_goes_up_by_one) {
    check_add_one_move(6);
    check_add_one_move(0);
    check_add_one_move(MOST_MOVES);
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_add_one_move(chance_between(0, MOST_MOVES));
    }
}

static void check_swap(int first, int second) {
    int a = first;
    int b = second;
    trying("discs of sizes %d and %d", first, second);
    show("int a = %d;\nint b = %d;\nswap_discs(&a, &b);", a, b);
    tip("If nothing changed, you may have swapped the pointers and not the ints. If a size was "
        "lost, keep it in an int first.");
    swap_discs(&a, &b);
    expect_that(a == second && b == first, "a and b should be %d and %d, and are %d and %d.",
                second, first, a, b);

    a = first;
    trying("both pointers point to the same int");
    show("int a = %d;\nswap_discs(&a, &a);", a);
    tip("Here a change to *first is a change to *second too. A spare int makes that harmless.");
    swap_discs(&a, &a);
    expect_int("a afterwards", a, first);
}

Test(swap_discs, the_callers_variables_change_places) {
    check_swap(1, 3);
    check_swap(LARGEST_DISC, 0);
    check_swap(0, 4);
    check_swap(2, 2);
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_swap(chance_between(0, LARGEST_DISC), chance_between(0, LARGEST_DISC));
    }
}

static void check_take(const char *position, int tower, bool wants_size) {
    const int discs = discs_in(position);
    const char *top = strchr(position, '0' + tower);
    const int disc = top == NULL ? NO_DISC : (int)(top - position) + 1;
    int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
    int after[discs + 1][TOWERS];
    set_position(world, position);
    set_position(after, position);
    for (int row = 0; row <= discs; row++) {
        if (after[row][tower] == disc) {
            after[row][tower] = NO_DISC;
        }
    }

    int size = LEFT_OVER;
    trying("tower %d %s%s", tower, top == NULL ? "is empty" : "has a disc to take",
           wants_size ? "" : ", and size is NULL");
    show_world(world, discs);
    tip("Return whether there was a disc to take.");
    expect_bool(text("take_disc(world, %d, %d, %s)", discs, tower, wants_size ? "&size" : "NULL"),
                take_disc(world, discs, tower, wants_size ? &size : NULL), top != NULL);
    if (wants_size) {
        tip("It held %d before the call. Store in *size when there is a disc, and only then.",
            LEFT_OVER);
        expect_int("size afterwards", size, top == NULL ? LEFT_OVER : disc);
    }
    tip("The top disc leaves, if there is one, and no other cell changes.");
    expect_world(world, after, discs);
}

static void check_takes(bool wants_size) {
    check_take("220", 0, wants_size);
    check_take("220", 2, wants_size);
    check_take("220", 1, wants_size);
    check_take("111", 1, wants_size);
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int discs = 1 + i * MAX_DISCS / RANDOM_CASES;
        check_take(random_position(discs), chance_between(0, TOWERS - 1), wants_size);
    }
}

Test(take_disc, the_size_comes_back_through_the_pointer) {
    check_takes(true);
}

Test(take_disc, the_caller_need_not_ask_for_the_size) {
    check_takes(false);
}

struct tower {
    size_t length;
    int slots[MOST_SLOTS];
};

// C has no array of length 0, so a tower with no slots is the place just past an array of 1.
static size_t room_for(const struct tower *tower) {
    return tower->length == 0 ? 1 : tower->length;
}

static const int *lay_out(int room[], const struct tower *tower) {
    show("the slots: %s\nend is begin + %zu", listed(tower->slots, tower->length), tower->length);
    memcpy(room, tower->slots, tower->length * sizeof room[0]);
    return tower->length == 0 ? room + 1 : room;
}

static void expect_unchanged(const int *begin, const struct tower *tower) {
    tip("This function only looks at the tower. It must not change it.");
    expect_ints("the tower afterwards", begin, tower->slots, tower->length);
}

static void check_weight(const char *name, struct tower tower, int expected) {
    trying("%s", name);
    int room[room_for(&tower)];
    const int *begin = lay_out(room, &tower);
    tip("Add up what is in each slot, from *begin to the slot before `end`.");
    expect_int("tower_weight(begin, end)", tower_weight(begin, begin + tower.length), expected);
    expect_unchanged(begin, &tower);
}

Test(tower_weight, the_weight_is_the_sum_of_the_sizes) {
    check_weight("two discs in four slots", (struct tower){4, {0, 0, 1, 3}}, 4);
    check_weight("gaps between the discs", (struct tower){5, {7, 0, 20, 0, 7}}, 34);
    check_weight("an empty tower", (struct tower){3, {0, 0, 0}}, 0);
    check_weight("a tower with no slots", (struct tower){0}, 0);
    struct tower growing = {0};
    int weight = 0;
    while (growing.length < MOST_SLOTS) {
        const int size = chance_between(0, LARGEST_DISC);
        growing.slots[growing.length++] = size;
        weight += size;
        check_weight(text("a tower of length %zu", growing.length), growing, weight);
    }
}

static const char *place_of(const int *pointer, const int *begin, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (pointer == begin + i) {
            return text("begin + %zu", i);
        }
    }
    if (pointer == begin + length) {
        return "end";
    }
    return pointer == NULL ? "NULL" : "an address outside the tower";
}

static void check_highest(const char *name, struct tower tower, int index) {
    trying("%s", name);
    int room[room_for(&tower)];
    const int *begin = lay_out(room, &tower);
    tip("Return the address of the slot itself, not of a copy of its value. Return NULL only "
        "when no slot holds a disc.");
    const int *expected = index == NOWHERE ? NULL : begin + index;
    const int *got = highest_disc(begin, begin + tower.length);
    expect_that(got == expected, "highest_disc(begin, end)\n  expected  %s\n  yours     %s",
                place_of(expected, begin, tower.length), place_of(got, begin, tower.length));
    expect_unchanged(begin, &tower);
}

Test(highest_disc, the_answer_points_into_the_tower_or_is_null) {
    check_highest("two discs in four slots", (struct tower){4, {0, 0, 1, 3}}, 2);
    check_highest("a disc in the top slot", (struct tower){3, {5, 0, 2}}, 0);
    check_highest("a disc in the bottom slot", (struct tower){3, {0, 0, LARGEST_DISC}}, 2);
    check_highest("an empty tower", (struct tower){3, {0, 0, 0}}, NOWHERE);
    check_highest("a tower with no slots", (struct tower){0}, NOWHERE);
    for (int length = 1; length <= MOST_SLOTS; length++) {
        struct tower tower = {.length = (size_t)length};
        check_highest("an empty tower", tower, NOWHERE);
        tower.slots[length - 1] = chance_between(1, LARGEST_DISC);
        check_highest("a disc in the bottom slot", tower, length - 1);
        const int index = chance_between(0, length - 1);
        tower.slots[index] = chance_between(1, LARGEST_DISC);
        check_highest(text("a tower of length %d", length), tower, index);
    }
}
