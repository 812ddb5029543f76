// Each array ends where its block of memory ends, so that a step past it is
// caught. The random cases are built backwards: first the items to keep, and
// then others scattered among them.
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "compaction.h"
#include "harness.h"

enum {
    SHORT = 8,
    RANDOM_CASES = 150,
    LARGEST_VALUE = 99,
    LONG = 5000,
    LARGEST_SIZE = 1100,
    NAME_SIZE = 7,
    HUGE_BYTES = 9000000, // more than the stack can hold
    LARGE_ITEMS = 20,
    LARGE_ITEM_BYTES = 100000,
    SMALL_STACK_BYTES = 256 * 1024,
    BEYOND_THE_STACK = SMALL_STACK_BYTES + LONG // elements, even at one byte each
};

// A copy on the heap. An empty one is the very end of a block of one int.
struct copy {
    void *block;
    void *items;
};

static struct copy copy_of(const void *items, size_t bytes) {
    unsigned char *block = malloc(bytes == 0 ? sizeof(int) : bytes);
    cr_assert(block != NULL, "The test itself ran out of memory.");
    memcpy(block, items, bytes);
    return (struct copy){block, bytes == 0 ? block + sizeof(int) : block};
}

static void show_before(const int values[], size_t count) {
    if (count <= SHORT) {
        show("before  %s", listed(values, count));
    }
}

static void expect_values(const int got[], const int expected[], size_t count) {
    if (count <= SHORT) {
        expect_ints("the array afterwards", got, expected, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (got[i] != expected[i]) {
            expect_int(text("values[%zu] afterwards", i), got[i], expected[i]);
        }
    }
}

static void check_erase(const int before[], size_t count, size_t index, const int after[]) {
    const struct copy copy = copy_of(before, count * sizeof before[0]);
    show_before(before, count);
    const size_t got = erase_at(copy.items, count, index);
    tip("%s", index < count ? "The values after the gap move up, and the last place becomes 0. "
                              "memmove counts bytes, not elements."
                            : "There is no such element, so nothing may change.");
    expect_values(copy.items, after, count);
    tip("Return how many values are left.");
    expect_size(text("erase_at(values, %zu, %zu)", count, index), got,
                index < count ? count - 1 : count);
    free(copy.block);
}

static void check_random_erase(size_t count, size_t index) {
    int *before = kept_memory(count * sizeof *before);
    int *after = kept_memory(count * sizeof *after);
    before[index] = chance_between(-LARGEST_VALUE, LARGEST_VALUE);
    for (size_t i = 0; i + 1 < count; i++) {
        after[i] = chance_between(-LARGEST_VALUE, LARGEST_VALUE);
        before[i < index ? i : i + 1] = after[i];
    }
    trying("index %zu of an array of %zu", index, count);
    check_erase(before, count, index, after);
}

Test(erase_at, the_later_values_close_the_gap) {
    static const struct {
        const char *name;
        size_t count;
        size_t index;
        int before[SHORT];
        int after[SHORT];
    } CASES[] = {
        {"a value in the middle", 4, 1, {4, 7, 2, 9}, {4, 2, 9, 0}},
        {"the first value", 4, 0, {4, 7, 2, 9}, {7, 2, 9, 0}},
        {"the last value", 4, 3, {4, 7, 2, 9}, {4, 7, 2, 0}},
        {"the only value", 1, 0, {6}, {0}},
        {"one of several equal values", 4, 2, {5, -1, 5, 5}, {5, -1, 5, 0}},
        {"the extremes of int", 3, 0, {1, INT_MIN, INT_MAX}, {INT_MIN, INT_MAX, 0}},
        {"an index one past the end", 3, 3, {4, 7, 2}, {4, 7, 2}},
        {"an index far past the end", 3, 50, {4, 7, 2}, {4, 7, 2}},
        {"the largest index there is", 3, SIZE_MAX, {4, 7, 2}, {4, 7, 2}},
        {"an empty array", 0, 0, {0}, {0}},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        check_erase(CASES[i].before, CASES[i].count, CASES[i].index, CASES[i].after);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int count = chance_between(1, SHORT);
        check_random_erase((size_t)count, (size_t)chance_between(0, count - 1));
    }
    check_random_erase(LONG, 1);
    check_random_erase(LONG, LONG - 2);
}

static const char IN_PLACE[] = "There is no room for a second array. Work inside this one.";

// lesson.ini rules out a static array and the heap. This leaves no room on the stack.
static void leave_no_room(void) {
    discard_output();
    shrink_call_stack(SMALL_STACK_BYTES);
}

Test(erase_at, an_array_too_long_to_copy_is_closed_up_in_place) {
    leave_no_room();
    int *values = kept_memory(BEYOND_THE_STACK * sizeof *values);
    values[BEYOND_THE_STACK - 1] = LARGEST_VALUE;
    trying("index 1 of an array of %d", BEYOND_THE_STACK);
    show("%s", IN_PLACE);
    expect_size("erase_at", erase_at(values, BEYOND_THE_STACK, 1), BEYOND_THE_STACK - 1);
    expect_int("the last value kept", values[BEYOND_THE_STACK - 2], LARGEST_VALUE);
}

static const char NEIGHBOUR_TIP[] = "If you close a gap at once, the next value slides into the "
                                    "place that you have already looked at.";
static const char ORDER_TIP[] = "The values that are 0 or more come first, in their old order. "
                                "Every place after them becomes 0.";

static void check_compact(const int before[], size_t count, const int after[], size_t kept) {
    const struct copy copy = copy_of(before, count * sizeof before[0]);
    show_before(before, count);
    const size_t got = compact(copy.items, count);
    expect_values(copy.items, after, count);
    tip("Return how many values were kept. A 0 that was there from the start is one of them.");
    expect_size(text("compact(values, %zu)", count), got, kept);
    free(copy.block);
}

Test(compact, the_negative_values_go_and_the_rest_keep_their_order) {
    static const struct {
        const char *name;
        size_t count;
        size_t kept;
        int before[SHORT];
        int after[SHORT];
        const char *tip;
    } CASES[] = {
        {"one value to drop", 4, 3, {5, -1, 3, 8}, {5, 3, 8, 0}, ORDER_TIP},
        {"two neighbours to drop", 4, 2, {5, -1, -1, 8}, {5, 8, 0, 0}, NEIGHBOUR_TIP},
        {"a 0 is kept", 4, 3, {0, -1, 0, 8}, {0, 0, 8, 0}, "0 is not negative, so it stays."},
        {"any negative value goes", 4, 2, {-7, 2, 1, -2}, {2, 1, 0, 0}, ORDER_TIP},
        {"nothing to drop", 3, 3, {9, 4, 4}, {9, 4, 4}, ORDER_TIP},
        {"nothing to keep", 3, 0, {-1, -1, -1}, {0, 0, 0}, ORDER_TIP},
        {"the extremes of int", 2, 1, {INT_MIN, INT_MAX}, {INT_MAX, 0}, ORDER_TIP},
        {"an empty array", 0, 0, {0}, {0}, ORDER_TIP},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        trying("%s", CASES[i].name);
        tip("%s", CASES[i].tip);
        check_compact(CASES[i].before, CASES[i].count, CASES[i].after, CASES[i].kept);
    }
}

static void check_random_compact(size_t count, int drop_one_in) {
    int *before = kept_memory(count * sizeof *before);
    int *after = kept_memory(count * sizeof *after);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (chance_one_in(drop_one_in)) {
            before[i] = -chance_between(1, LARGEST_VALUE);
        } else {
            before[i] = after[kept++] = chance_between(0, LARGEST_VALUE);
        }
    }
    trying("an array of %zu, with %zu to drop", count, count - kept);
    tip("%s", ORDER_TIP);
    check_compact(before, count, after, kept);
}

Test(compact, any_length_and_any_pattern_of_gaps) {
    for (int i = 0; i < RANDOM_CASES; i++) {
        check_random_compact((size_t)chance_between(1, SHORT), 2);
    }
    check_random_compact(RANDOM_CASES, 2);
    check_random_compact(LONG, RANDOM_CASES);
}

static bool compact_is_quiet(void) {
    int values[] = {-1, 1, -1, 0};
    trying("a short array");
    compact(values, COUNT(values));
    return printed()[0] == '\0' && printed_errors()[0] == '\0';
}

Test(compact, an_array_too_long_to_copy_is_compacted_in_place) {
    // A function that prints as it goes has no time for a huge array.
    const size_t count = compact_is_quiet() ? HUGE_BYTES / sizeof(int) : BEYOND_THE_STACK;
    leave_no_room();
    int *values = kept_memory(count * sizeof *values);
    values[1] = -1;
    values[count - 1] = LARGEST_VALUE;
    trying("%zu values, with one to drop", count);
    show("%s", IN_PLACE);
    expect_size("compact", compact(values, count), count - 1);
    expect_int("the last value kept", values[count - 2], LARGEST_VALUE);
}

// The array that the learner's function is working on, so that the item tests
// can object to an address that is not one of its items.
static struct {
    uintptr_t start;
    size_t count;
    size_t size;
} current;

static const void *checked(const void *item) {
    const uintptr_t offset = (uintptr_t)item - current.start;
    if (offset >= current.count * current.size || (uint32_t)offset % (uint32_t)current.size != 0) {
        tip("Item i begins i * size bytes into the array, and the last is item count - 1.");
        fail_because("The test was given an address where none of the items begins.");
    }
    return item;
}

struct animal {
    char name[NAME_SIZE];
    unsigned char legs;
    int weight;
};

static bool is_even(const void *item) {
    return *(const int *)checked(item) % 2 == 0;
}

static bool is_vowel(const void *item) {
    const char letter = *(const char *)checked(item);
    return letter != '\0' && strchr("aeiou", letter) != NULL;
}

static bool has_four_legs(const void *item) {
    return ((const struct animal *)checked(item))->legs == 4;
}

static bool ends_in_odd_byte(const void *item) {
    return ((const unsigned char *)checked(item))[current.size - 1] % 2 == 1;
}

struct items_case {
    const char *name;
    const void *before;
    size_t count;
    size_t size;
    item_test test;
    const void *after;
    size_t passing;
};

static const struct animal ANIMALS[] = {
    {"hen", 2, 3}, {"cat", 4, 5}, {"snake", 0, 9}, {"horse", 4, 500}};
static const struct animal FOUR_LEGGED[COUNT(ANIMALS)] = {{"cat", 4, 5}, {"horse", 4, 500}};

static const struct items_case ITEMS_CASES[] = {
    {"the even ints of {7, 4, -2, 9}", (const int[]){7, 4, -2, 9}, 4, sizeof(int), is_even,
     (const int[]){4, -2, 0, 0}, 2},
    {"the even ints of {2, 3, 5, 1000}", (const int[]){2, 3, 5, 1000}, 4, sizeof(int), is_even,
     (const int[]){2, 1000, 0, 0}, 2},
    {"the even ints of {0, 1, 0, 6}", (const int[]){0, 1, 0, 6}, 4, sizeof(int), is_even,
     (const int[]){0, 0, 6, 0}, 3},
    {"the vowels of \"rookie\"", "rookie", 6, 1, is_vowel, "ooie\0", 4},
    {"the vowels of \"eau\"", "eau", 3, 1, is_vowel, "eau", 3},
    {"the vowels of \"nth\"", "nth", 3, 1, is_vowel, "\0\0", 0},
    {"structs: the four-legged of hen, cat, snake, horse", ANIMALS, COUNT(ANIMALS),
     sizeof(struct animal), has_four_legs, FOUR_LEGGED, 2},
    {"an empty array", "", 0, sizeof(int), is_even, "", 0},
};

static struct items_case random_items(size_t count, size_t size, int drop_one_in) {
    unsigned char *before = kept_memory(count * size);
    unsigned char *after = kept_memory(count * size);
    size_t passing = 0;
    for (unsigned char *item = before; item < before + count * size; item += size) {
        const bool passes = !chance_one_in(drop_one_in);
        for (size_t byte = 0; byte < size; byte++) {
            item[byte] = (unsigned char)chance_between(0, UCHAR_MAX);
        }
        item[size - 1] = (unsigned char)(item[size - 1] / 2 * 2 + passes);
        if (passes) {
            memcpy(after + size * passing++, item, size);
        }
    }
    const char *name = text("random items, of which %zu pass", passing);
    return (struct items_case){name, before, count, size, ends_in_odd_byte, after, passing};
}

static void run_case(void (*check)(struct items_case, void *items), struct items_case c) {
    const struct copy copy = copy_of(c.before, c.count * c.size);
    current.start = (uintptr_t)copy.items;
    current.count = c.count;
    current.size = c.size;
    trying("%s", c.name);
    show("count is %zu, and size is %zu", c.count, c.size);
    check(c, copy.items);
    free(copy.block);
}

static void for_each_array(void (*check)(struct items_case, void *items)) {
    for (size_t i = 0; i < COUNT(ITEMS_CASES); i++) {
        run_case(check, ITEMS_CASES[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        run_case(check, random_items((size_t)chance_between(1, SHORT), 1 + (size_t)i / 4, 2));
    }
    run_case(check, random_items(SHORT, LARGEST_SIZE, 2));
    run_case(check, random_items(LONG, 3, RANDOM_CASES));
}

static void expect_items(const void *got, const void *expected, struct items_case c) {
    if (c.test == is_even) {
        expect_values(got, expected, c.count);
    }
    const unsigned char *got_bytes = got;
    const unsigned char *expected_bytes = expected;
    for (size_t i = 0; i < c.count * c.size; i++) {
        if (got_bytes[i] != expected_bytes[i]) {
            expect_int(text("byte %zu of item %zu afterwards", i % c.size, i / c.size),
                       got_bytes[i], expected_bytes[i]);
        }
    }
}

static void check_count(struct items_case c, void *items) {
    const size_t got = count_items(items, c.count, c.size, c.test);
    tip("Call the test with the address of each item, and count the times it answers true.");
    expect_size("count_items", got, c.passing);
    tip("This function only looks at the items. It must not change them.");
    expect_items(items, c.before, c);
}

Test(count_items, items_of_any_size_are_put_to_the_test) {
    for_each_array(check_count);
}

static void check_compact_items(struct items_case c, void *items) {
    const size_t got = compact_items(items, c.count, c.size, c.test);
    tip("The kept items come first, and all the rest is zero bytes. memmove and memset count "
        "bytes: an item is `size` of them.");
    expect_items(items, c.after, c);
    tip("Return how many items were kept, not how many bytes.");
    expect_size("compact_items", got, c.passing);
}

Test(compact_items, items_of_any_size_are_kept_whole_and_in_order) {
    for_each_array(check_compact_items);
}

Test(compact_items, an_array_too_large_to_copy_is_compacted_in_place) {
    const size_t size = LARGE_ITEM_BYTES;
    const size_t bytes = LARGE_ITEMS * size;
    shrink_call_stack(bytes / 2);
    unsigned char *items = kept_memory(bytes);
    memset(items + size, 1, bytes - size);
    current.start = (uintptr_t)items;
    current.count = LARGE_ITEMS;
    current.size = size;
    trying("%d items of %zu bytes, with one to drop", LARGE_ITEMS, size);
    show("%s", IN_PLACE);
    expect_size("compact_items", compact_items(items, LARGE_ITEMS, size, ends_in_odd_byte),
                LARGE_ITEMS - 1);
    expect_int("the first byte afterwards", items[0], 1);
    expect_int("the last byte afterwards", items[bytes - 1], 0);
}

// A note of each item's answer is a second array too.
static void *many_small_items(void) {
    leave_no_room();
    unsigned char *items = kept_memory(BEYOND_THE_STACK);
    memset(items + 1, 1, BEYOND_THE_STACK - 1);
    current.start = (uintptr_t)items;
    current.count = BEYOND_THE_STACK;
    current.size = 1;
    trying("%d items of 1 byte, of which all but one pass", BEYOND_THE_STACK);
    show("%s", IN_PLACE);
    return items;
}

Test(count_items, items_too_many_to_note_down_are_counted) {
    expect_size("count_items",
                count_items(many_small_items(), BEYOND_THE_STACK, 1, ends_in_odd_byte),
                BEYOND_THE_STACK - 1);
}

Test(compact_items, items_too_many_to_note_down_are_compacted) {
    expect_size("compact_items",
                compact_items(many_small_items(), BEYOND_THE_STACK, 1, ends_in_odd_byte),
                BEYOND_THE_STACK - 1);
}
