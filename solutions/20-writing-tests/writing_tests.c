// Lesson 20: writing tests. fame.h has the promises that you are to test.
#include <criterion/criterion.h>

#include "writing_tests.h"

// Some numbers of shots. Fewer is better.
#define GOOD 30
#define FAIR 45
#define POOR 60
#define AWFUL 90

// A starting point for any test that needs a full table.
static struct fame table_of_three(void) {
    struct fame fame = fame_new();
    fame_add(&fame, "Ada", GOOD);
    fame_add(&fame, "Bob", FAIR);
    fame_add(&fame, "Cy", POOR);
    return fame;
}

// Checks both members of the entry in a place. Places count from 1.
static void assert_place(const struct fame *fame, int place, const char name[],
                         int shots) {
    const struct fame_entry *entry = &fame->entries[place - 1];
    cr_assert_str_eq(entry->name, name, "place %d has \"%s\", not \"%s\"",
                     place, entry->name, name);
    cr_assert_eq(entry->shots, shots, "place %d has %d shots, not %d", place,
                 entry->shots, shots);
}

// This test is sound, but too gentle to catch any of the bugs.
Test(fame, three_wins_fill_the_table) {
    struct fame fame = table_of_three();
    cr_assert_eq(fame.count, FAME_PLACES);
    assert_place(&fame, 1, "Ada", GOOD);
}

// BEGIN GAP ordinary_case
//| // TODO: test a win that overtakes another.
Test(fame, a_better_win_moves_a_worse_one_down) {
    struct fame fame = fame_new();
    fame_add(&fame, "Ada", FAIR);
    cr_assert_eq(fame_add(&fame, "Bob", GOOD), 1);
    assert_place(&fame, 2, "Ada", FAIR);
}
// END GAP

// BEGIN GAP boundary
//| // TODO: test both sides of the limit on the number of shots.
Test(fame, a_perfect_game_is_the_best_that_is_believed) {
    struct fame fame = fame_new();
    cr_assert_lt(fame_add(&fame, "Ada", FAME_FEWEST_SHOTS - 1), 0);
    cr_assert_eq(fame_add(&fame, "Bob", FAME_FEWEST_SHOTS), 1);
}
// END GAP

// BEGIN GAP equal_values
//| // TODO: test two wins that are as good as each other.
Test(fame, the_earlier_of_two_equal_wins_stays_ahead) {
    struct fame fame = fame_new();
    fame_add(&fame, "Ada", FAIR);
    cr_assert_eq(fame_add(&fame, "Bob", FAIR), 2);
}
// END GAP

// BEGIN GAP long_text
//| // TODO: test a name that needs all the room there is, or more.
Test(fame, a_long_name_is_cut_to_seven_characters) {
    struct fame fame = fame_new();
    fame_add(&fame, "Bartholomew", FAIR);
    assert_place(&fame, 1, "Barthol", FAIR);
}
// END GAP

// BEGIN GAP full_table
//| // TODO: test a win that is not good enough for a full table.
Test(fame, a_win_that_beats_nobody_leaves_a_full_table_alone) {
    struct fame fame = table_of_three();
    cr_assert_eq(fame_add(&fame, "Dee", AWFUL), 0);
    assert_place(&fame, FAME_PLACES, "Cy", POOR);
}
// END GAP
