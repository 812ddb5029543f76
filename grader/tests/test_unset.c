// The second pass: values that were never set are caught, named and placed, and
// no correct code is taken for them.
#include <stdlib.h>

#include "base/cards.h"
#include "tests/fixtures/unset/unset.h"
#include "tests/outcomes.h"

static const char HOME[] = "grader/tests/fixtures/unset";

static const char PRELUDE[] =
    "#include <ctype.h>\n#include <errno.h>\n#include <math.h>\n#include <stdbool.h>\n"
    "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n"
    "#include <wchar.h>\n"
    "struct pair { char tag; int value; };\n"
    "struct large { int cells[20]; };\n";

static const char FLAG[] = "int sample(int number) {\n"
                           "    int swapped;\n"
                           "    while (number == 0 && swapped) {\n"
                           "        swapped = 0;\n"
                           "    }\n"
                           "    return 0;\n"
                           "}\n";

static const char AGE[] = "#include <stdio.h>\n"
                          "int main(void) {\n"
                          "    int age;\n"
                          "    scanf(\"%d\", &age);\n"
                          "    printf(\"%d\\n\", age);\n"
                          "}\n";

static struct verdict check_with(struct checker *checker, const char *source) {
    struct exercise exercise = exercise_in_folder(EXERCISE_DRILL, "unset", HOME);
    exercise.cpu_seconds = 1;
    for (int i = 0; i < SAMPLES; i++) {
        APPEND(exercise.tasks, (struct task){format("%d", i), 1});
    }
    return check_files(checker, &exercise, sources_of(exercise_starter_path(&exercise), source),
                       (struct modules){0});
}

static struct cards read_samples(const char *name) {
    struct cards cards = {0};
    MUST(cards_read(path_join(HOME, name), STRINGS("finding", "helper", "body"), &cards, &error));
    cr_assert(cards.count > 0 && cards.count <= SAMPLES);
    return cards;
}

static const char *source_of(struct cards samples) {
    struct buffer functions = {0};
    struct buffer calls = {0};
    for (size_t i = 0; i < samples.count; i++) {
        const char *helper = card_value(&samples.items[i], "helper");
        buffer_printf(&functions, "%s\nstatic int sample_%zu(int n) {\n%s\n}\n",
                      helper == NULL ? "" : helper, i, card_value(&samples.items[i], "body"));
        buffer_printf(&calls, "    if (number == %zu) return sample_%zu(1);\n", i, i);
    }
    return format("%s%sint sample(int number) {\n%s    return 0;\n}\n", PRELUDE, functions.data,
                  calls.data);
}

static void expect_mark(const struct card *sample, const char *source, int line, const char *mark) {
    const char *code = line > 0 ? text_line(source, line) : "";
    cr_expect(text_ends(code, mark), "%s: \"%s\" is not the line marked %s", sample->name, code,
              mark);
}

Test(unset, each_fault_is_named_and_placed) {
    const struct cards samples = read_samples("faulty.txt");
    const char *source = source_of(samples);
    const struct verdict verdict = check_with(real_checker("gcc"), source);
    cr_assert_eq(verdict.status, STATUS_FAILED, "%s", verdict.message);
    for (size_t i = 0; i < samples.count; i++) {
        const struct card *sample = &samples.items[i];
        const struct finding *finding = &verdict.tasks.items[i].failure.finding;
        const char *found = strings_join(STRINGS(finding_name(finding->kind), finding->name), " ");
        cr_expect_str_eq(found, card_value(sample, "finding"), "%s: %s", sample->name, found);
        expect_mark(sample, source, finding->fault.line, "// used");
        if (finding_cause(finding->kind) == CAUSE_UNDEFINED_BEHAVIOR) {
            expect_mark(sample, source, finding->allocated.line, "// made");
        }
    }
}

Test(unset, it_is_found_when_the_passes_run_side_by_side_and_a_task_never_ends) {
    struct checker *checker = real_checker("gcc");
    checker->rules.jobs = 4;
    const struct verdict verdict = check_with(
        checker, replaced(FLAG, "    return 0;", "    while (number == 1) {}\n    return 0;"));
    cr_assert_eq(verdict.status, STATUS_FAILED, "%s", verdict.message);
    cr_expect_str_eq(verdict.tasks.items[0].failure.finding.name, "swapped");
    cr_expect_eq(verdict.tasks.items[1].failure.cause, CAUSE_TIMEOUT);
    cr_expect(verdict.tasks.items[2].passed);
    cr_expect_eq(verdict.unset_check.state, UNSET_CHECKED);
}

Test(unset, no_correct_code_is_flagged) {
    const struct cards samples = read_samples("correct.txt");
    const struct verdict verdict = check_with(real_checker("gcc"), source_of(samples));
    const struct task_verdict *failed = verdict_first_failure(&verdict);
    cr_assert_eq(verdict.status, STATUS_PASSED, "%s",
                 failed == NULL ? verdict.message
                                : samples.items[failed - verdict.tasks.items].name);
    cr_assert_eq(verdict.unset_check.state, UNSET_CHECKED, "%s", verdict.unset_check.name);
}

Test(unset, a_library_function_that_it_cannot_see_into_earns_the_benefit_of_the_doubt) {
    const struct verdict verdict =
        check_with(real_checker("gcc"), "#include <wchar.h>\n"
                                        "int sample(int number) {\n"
                                        "    int value;\n"
                                        "    swscanf(L\"1\", L\"%d\", &value);\n"
                                        "    return number > 0 || value == 1;\n"
                                        "}\n");
    cr_assert_eq(verdict.status, STATUS_PASSED);
    cr_assert_eq(verdict.unset_check.state, UNSET_UNKNOWN_FUNCTION);
    assert_has(verdict.unset_check.name, "swscanf");
}

Test(unset, code_that_only_gcc_accepts_is_judged_by_the_first_pass) {
    const struct verdict verdict =
        check_with(real_checker("gcc"),
                   "int sample(int n) { int inner(void) { return 0; } return inner(); }\n");
    cr_assert_eq(verdict.status, STATUS_PASSED);
    cr_assert_eq(verdict.unset_check.state, UNSET_NOT_COMPILED);
}

Test(unset, the_course_may_only_warn_or_not_look) {
    struct checker *checker = real_checker("gcc");
    checker->unset_rule = UNSET_WARN;
    for (int time = 0; time < 2; time++) { // the second from the cache
        const struct verdict warned = check_with(checker, FLAG);
        cr_assert(warned.status == STATUS_PASSED && warned.warnings.count == 1);
        cr_assert_str_eq(warned.warnings.items[0].failure.finding.name, "swapped");
    }
    checker->unset_rule = UNSET_OFF;
    const struct verdict unseen = check_with(checker, FLAG);
    cr_assert(unseen.status == STATUS_PASSED && unseen.warnings.count == 0);
    checker->unset_rule = UNSET_FAIL;
    cr_assert_eq(check_with(checker, FLAG).status, STATUS_FAILED);
}

// The grader in a copy of the course, on a machine whose clang cannot build anything.
static struct ending without_clang(const char *copy, struct strings words) {
    static const char *tools;
    if (tools == NULL) {
        tools = temporary_folder();
        MUST(process_require(
            &(struct command){.words = STRINGS("ln", "-s", program_find("false"), "clang"),
                              .folder = tools},
            &error));
    }
    struct command command = course_command(copy, words);
    APPEND(command.variables, format("PATH=%s:%s", tools, getenv("PATH")));
    return run(command);
}

Test(unset, a_machine_without_the_tools_lets_a_learner_go_on_but_gives_no_grade) {
    const char *copy = copy_course("24");
    solve(copy, "24");
    const struct ending checked = without_clang(copy, STRINGS("check"));
    cr_assert_eq(checked.status, 0, "%s", checked.output);
    cr_assert_eq(text_occurrences(checked.output, "Not checked for values"), 1);

    cr_assert_neq(without_clang(copy, STRINGS("grade")).status, 0);
    assert_has(read_text(copy, "reports/results.json"), "grader_error");
    assert_has(read_text(copy, "reports/results.json"), "`make setup` installs");

    write_text(copy, "course.ini", "[course]\nunset_values = off\n");
    cr_assert_eq(without_clang(copy, STRINGS("grade")).status, 0);
    write_text(copy, "course.ini", "[course]\nunset_values = maybe\n");
    assert_has(COURSE(copy, "grade").output, "must be fail, warn or off");
}

Test(unset, it_is_caught_in_both_sandboxes) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, compaction_with("int odd; if (odd == 7) { return 0; }"));
    const char *const sandboxes[] = {"SANDBOX=bubblewrap", "SANDBOX=landlock"};
    int tried = 0;
    for (size_t i = 0; i < COUNT(sandboxes); i++) {
        if (!text_has(COURSE(copy, "grade", sandboxes[i]).output, "none works here")) {
            assert_has(read_text(copy, "reports/results.json"), "`odd` that was never set");
            tree_remove(path_join(copy, "reports"));
            tried++;
        }
    }
    cr_assert_gt(tried, 0);
    if (tried < (int)COUNT(sandboxes)) {
        cr_skip_test("only one sandbox works on this machine");
    }
}

static struct ending run_with_input(const char *copy, const char *input) {
    struct command command = course_command(copy, STRINGS("run", "FILE=age.c"));
    command.input = input;
    return run(command);
}

Test(unset, make_run_checks_a_program_on_what_it_read) {
    const char *copy = copy_course("1");
    write_text(copy, "age.c", AGE);
    const struct ending right = run_with_input(copy, "30\n");
    cr_assert_eq(right.status, 0, "%s", right.output);
    cr_assert_str_eq(right.output, "30\n");
    const char *const inputs[] = {"thirty\n", ""};
    for (size_t i = 0; i < COUNT(inputs); i++) {
        const struct ending wrong = run_with_input(copy, inputs[i]);
        cr_assert_neq(wrong.status, 0);
        assert_has(wrong.output, "`age` that was never set");
        assert_has(wrong.output, "declared at age.c:3");
        assert_has(wrong.output, "age.c:5");
    }
}
