#include "added_tests.h"

#include "core/room.h"

static struct added_test *tests;
static size_t count;

void add_test(struct added_test test) {
    tests = with_room_for_one_more(tests, count, sizeof *tests);
    tests[count++] = test;
}

const struct added_test *added_test_numbered(int number) {
    return number >= 1 && (size_t)number <= count ? &tests[number - 1] : NULL;
}
