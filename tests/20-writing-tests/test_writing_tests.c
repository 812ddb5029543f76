// Tests of tests. Each task runs the learner's whole file three times: on the
// two correct versions of the hall of fame, and on one with a planted bug.
#include "fame_versions.h"
#include "harness.h"

static void expect_no_false_alarm(void) {
    trying("your tests, on a correct hall of fame");
    tip("This version keeps every promise in fame.h, so the fault is in the test. Work out the "
        "expected value again, from the header. One failing test holds back every task.");
    expect_learner_tests_pass(CORRECT_BY_SHIFTING);

    trying("your tests, on a second correct hall of fame");
    tip("Your tests pass on one correct version and fail on another, so they rely on something "
        "that fame.h does not promise. Look there for \"anything\" and \"some\".");
    expect_learner_tests_pass(CORRECT_BY_MERGING);
}

static void expect_caught(enum version bug, const char *title, const char *nudge) {
    expect_no_false_alarm();
    trying("%s", title);
    tip("%s", nudge);
    expect_that(run_learner_tests((int)bug) != LEARNER_TESTS_PASSED,
                "This version breaks a promise in fame.h, and all your tests passed on it.");
}

Test(ordinary_case, a_test_looks_at_everything_that_a_call_changes) {
    expect_caught(BUG_ORDINARY_CASE, "a bug when one win overtakes another",
                  "A right answer does not prove a right table. After the call, look at every "
                  "member of every entry in use, and not only at the newcomer.");
}

Test(boundary, a_test_stands_on_each_side_of_a_limit) {
    expect_caught(BUG_BOUNDARY, "a bug at the very edge of what is allowed",
                  "Where does the header draw a line between two numbers? Try the last value "
                  "that is refused and the first that is accepted.");
}

Test(equal_values, a_test_settles_a_tie) {
    expect_caught(BUG_EQUAL_VALUES, "a bug that hides while all the numbers differ",
                  "< and <= disagree about one kind of pair only. What does the header promise "
                  "for such a pair, and how would you tell the two apart afterwards?");
}

Test(long_text, a_test_fills_a_string_to_the_brim) {
    expect_caught(BUG_LONG_TEXT, "a bug that Ada and Bob will never meet",
                  "Short names fit anywhere. Try one that only just fits, or one that does not, "
                  "and compare the whole of what was kept.");
}

Test(full_table, a_test_checks_that_nothing_changed) {
    expect_caught(BUG_FULL_TABLE, "a bug when there is no room left",
                  "\"The table stays as it was\" is a promise too. When a full table turns a win "
                  "away, look at its entries as well as at the answer.");
}
