// Criterion's runner and the direct one find the same tests, and judge them alike.
#include "tests/support.h"

static const struct {
    const char *task;
    const char *evidence; // when twice(3) is wrong
} SUITES[] = {
    {"classic", "The expression (twice(3)) == (6) is false."},
    {"fixtures", "the last fixture, at step 123"},
    {"parameters", "twice(3)"},
    {"theories", "3 2 b"},
    {"redirected", "does not match the string \"6\""},
    {"added", "expected  6"},
    {"new_style", "twice of 3"},
};

static struct verdict check_twice(bool compares, enum runner runner, const char *source) {
    struct exercise exercise =
        exercise_in_folder(EXERCISE_DRILL, "runners", "grader/tests/fixtures/runners");
    exercise.cpu_seconds = real_course()->limits.cpu_seconds;
    for (size_t i = 0; i < COUNT(SUITES); i++) {
        APPEND(exercise.tasks, (struct task){SUITES[i].task, 1});
    }
    struct checker checker = *real_checker("gcc");
    checker.ignores_cache = true;
    checker.compares_runners = compares;
    checker.skips_values = true;
    checker.rules.runner = runner;
    return check_files(&checker, &exercise, sources_of(exercise_starter_path(&exercise), source),
                       (struct modules){0});
}

Test(runners, both_pass_a_right_file) {
    const struct verdict verdict =
        check_twice(true, RUNNER_CRITERION, "int twice(int n) { return 2 * n; }\n");
    cr_assert_eq(verdict.status, STATUS_PASSED, "%s",
                 verdict.message ? verdict.message : verdict_first_failure(&verdict)->id);
}

Test(runners, both_give_the_same_evidence_against_a_wrong_file) {
    for (enum runner runner = RUNNER_CRITERION; runner <= RUNNER_DIRECT; runner++) {
        const struct verdict verdict =
            check_twice(false, runner, "int twice(int n) { return n == 3 ? 7 : 2 * n; }\n");
        cr_assert_eq(verdict.status, STATUS_FAILED, "%s", verdict.message);
        for (size_t i = 0; i < COUNT(SUITES); i++) {
            cr_assert_not(verdict.tasks.items[i].passed, "%s passed", SUITES[i].task);
            assert_has(verdict.tasks.items[i].failure.evidence, SUITES[i].evidence);
        }
    }
}

Test(runners, a_disagreement_is_noticed) {
    const struct verdict verdict =
        check_twice(true, RUNNER_CRITERION,
                    "#include <string.h>\n"
                    "extern char *program_invocation_name;\n"
                    "int twice(int n) {\n"
                    "    return strcmp(program_invocation_name, \"./direct\") == 0 ? 0 : 2 * n;\n"
                    "}\n");
    cr_assert_eq(verdict.status, STATUS_GRADER_ERROR);
    assert_has(verdict.message, "The two runners disagree about classic");
}
