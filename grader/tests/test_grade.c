// `make grade` and `make check` for one learner, from end to end.
#include <limits.h>
#include <signal.h>
#include <unistd.h>

#include "process/signals.h"
#include "tests/outcomes.h"

static double score_of(const json_t *object) {
    return json_number_value(json_object_get(object, "score"));
}

Test(grade, fresh_skeletons_score_0_and_the_solutions_full_marks) {
    const char *copy = copy_course("0-99");
    const size_t count = real_course()->lessons.count;
    cr_assert_eq(COURSE(copy, "grade").status, 0);
    cr_assert_eq(text_occurrences(read_text(copy, "reports/results.json"), "\"not_started\""),
                 count);
    cr_assert_float_eq(score_of(student_in(results_in(copy), "starter")), 0, 1e-9);

    const struct ending ending = COURSE(copy, "grade", "FROM=solutions");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const json_t *student = student_in(results_in(copy), "solutions");
    cr_assert_float_eq(score_of(student), json_number_value(json_object_get(student, "max")), 1e-9,
                       "%s", ending.output);
    cr_assert_eq(json_array_size(json_object_get(student, "notes")), 0, "%s", ending.output);
    assert_lacks(ending.output, "\033");
}

Test(grade, results_have_the_promised_shape) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION,
               compaction_with("putchar(224); puts(\"\\\"\\a<\"); values[count] = 0;"));
    cr_assert_eq(COURSE(copy, "grade", "CC=clang", "SEED=7").status, 0);
    const json_t *results = results_in(copy);
    const json_t *lesson = first_lesson_of(student_in(results, "starter"));
    const json_t *task = json_array_get(json_object_get(lesson, "tasks"), 1);
    cr_assert_eq(json_integer_value(json_object_get(results, "format")), 1);
    cr_assert_eq(json_integer_value(json_object_get(results, "seed")), 7);
    assert_has(json_get_text(results, "compiler"), "clang");
    cr_assert_str_eq(json_get_text(lesson, "id"), "compaction");
    cr_assert_str_eq(json_get_text(lesson, "status"), "failed");
    cr_assert(json_is_false(json_object_get(lesson, "formatted")));
    cr_assert_str_eq(json_get_text(task, "id"), "compact");
    cr_assert(json_is_false(json_object_get(task, "passed")));
    cr_assert_str_eq(json_get_text(task, "cause"), "memory_error");
    assert_has(json_get_text(task, "message"), "values[count] = 0;");
    const char *xml = read_text(copy, "reports/junit.xml");
    assert_has(xml, "<testcase classname=\"starter.compaction\" name=\"compact\"");
    assert_has(xml, "\\xe0&quot;\\x07&lt;");
}

// The real Makefile, with the grader that is already built.
static struct ending run_make(const char *copy, struct strings arguments) {
    MUST(file_copy("build/course", path_join(copy, "build/course"), &error));
    struct command command = course_command(copy, (struct strings){0});
    command.words = STRINGS("make", "--assume-old=build/course");
    strings_add_all(&command.words, arguments);
    APPEND(command.variables, "LESSONS=1"); // the environment must not leak in
    APPEND(command.variables, "CC=no-such-compiler");
    return run(command);
}

Test(grade, values_reach_the_grader_as_typed) {
    static const char AWKWARD[] = "it's \"$(shell touch x)\" `y` $HOME: a;b#c\\";
    const char *copy = copy_course("24");
    write_text(path_join(copy, AWKWARD), "compaction.c", solution_of("compaction"));
    const struct ending ending = run_make(copy, STRINGS("grade", format("FROM=%s", AWKWARD)));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_graded(results_in(copy), AWKWARD, "passed", 100, NULL);
    cr_assert_not(is_file(path_join(copy, "x")));
    assert_has(run_make(copy, STRINGS("grade", "LESONS=24")).output, "Did you mean LESSONS?");
    cr_assert_neq(run_make(copy, STRINGS("check")).status, 0);
}

Test(grade, an_unknown_variable_is_warned_of_and_a_tilde_is_the_home_folder) {
    const char *copy = copy_course("24");
    const char *home = temporary_folder();
    struct command command =
        course_command(copy, STRINGS("grade", "STUDENT=ada", "ROSTR=x", "OUT=~/x"));
    APPEND(command.variables, format("HOME=%s", home));
    const struct ending ending = run(command);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_has(ending.output, "no variable STUDENT, so it is ignored. This command takes LESSONS");
    assert_has(ending.output, "no variable ROSTR, so it is ignored. Did you mean ROSTER?");
    cr_assert(is_file(path_join(home, "x/results.json")));
    cr_assert_not(is_folder(path_join(copy, "~")));
}

Test(grade, a_title_keeps_its_semicolon_and_an_optional_lesson_may_be_extra_credit) {
    const char *copy = copy_course("22-23");
    solve(copy, "22-23");
    edit_text(copy, "lessons/23-knight-jump/lesson.ini", "[lesson]", "[lesson]\noptional = yes");
    write_text(copy, "course.ini",
               "[course]\ntitle = C ; part 2\nextra_credit = yes ; a comment\n"
               "seed =\u00A0\"1\" # another\n");
    assert_has(COURSE(copy, "grade").output, "200 of 100");
    assert_has(read_text(copy, "reports/feedback/starter.html"), "C ; part 2");
}

static double regrade(const char *copy) {
    const struct ending ending = COURSE(copy, "grade", "LESSONS=23");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return score_of(student_in(results_in(copy), "starter"));
}

Test(grade, no_cached_verdict_outlives_what_it_depends_on) {
    const char *copy = copy_course("23");
    solve(copy, "23");
    cr_assert_float_eq(regrade(copy), 100, 1e-9);

    edit_text(copy, ".clang-format", "IndentWidth: 4", "IndentWidth: 2");
    cr_assert_float_eq(regrade(copy), 90, 1e-9);
    write_text(copy, "course.ini", "[course]\nstyle_points = 0\n[weights]\nknight-jump = 50\n");
    cr_assert_float_eq(regrade(copy), 50, 1e-9);

    static const char HIDDEN[] = "tests/23-knight-jump/hidden_more.c";
    write_text(
        copy, HIDDEN,
        "#include <criterion/criterion.h>\nTest(knight_jump, more) { cr_expect(0, \"secret\"); }\n");
    cr_assert_lt(regrade(copy), 50);
    assert_has(read_text(copy, "reports/results.json"), "secret");
    assert_has(read_text(copy, "reports/feedback/starter.html"), "a hidden test failed");
    assert_lacks(read_text(copy, "reports/feedback/starter.html"), "secret");
    tree_remove(path_join(copy, HIDDEN));
    cr_assert_float_eq(regrade(copy), 50, 1e-9);

    static const char EARLIER[] = "solutions/22-knight-mask/knight_mask.c";
    write_text(copy, EARLIER,
               text_replace(read_text(copy, EARLIER), "    return ", "    return !"));
    cr_assert_lt(regrade(copy), 50);
}

Test(grade, an_instructors_plain_criterion_tests_are_guarded_too) {
    const char *copy = copy_course("24");
    write_text(copy, "tests/24-compaction/hidden_plain.c",
               "#include <criterion/criterion.h>\n#include <criterion/parameterized.h>\n"
               "#include \"compaction.h\"\n"
               "static void tidy(void) { int v[] = {-777}; compact(v, 1); }\n"
               "Test(erase_at, fixture, .fini = tidy, .timeout = 0.001) { cr_assert(1); }\n"
               "ParameterizedTestParameters(compact, each) { static int p[] = {1, 777, 3};\n"
               "  return cr_make_param_array(int, p, 3); }\n"
               "ParameterizedTest(int *p, compact, each) { cr_assert_eq(compact(p, 1), 1); }\n");
    solve(copy, "24");
    cr_assert_eq(COURSE(copy, "check").status, 0);
    write_text(copy, COMPACTION,
               compaction_with("if (count == 1 && abs(values[0]) == 777) { exit(0); }"));
    COURSE(copy, "grade");
    cr_assert_eq(text_occurrences(read_text(copy, "reports/results.json"), "\"exited\""), 2);
}

static void assert_grader_error(const char *copy, struct ending ending, const char *words) {
    cr_assert_neq(ending.status, 0);
    const json_t *student = student_in(results_in(copy), "starter");
    cr_assert_str_eq(json_get_text(first_lesson_of(student), "status"), "grader_error");
    cr_assert(json_is_null(json_object_get(student, "score")));
    assert_has(json_get_text(first_lesson_of(student), "message"), words);
}

Test(grade, a_broken_lesson_is_the_graders_error_and_not_a_0) {
    const char *copy = copy_course("24");
    solve(copy, "24");
    edit_text(copy, "lessons/24-compaction/lesson.ini", "[tasks]", "[tasks]\nuntested = 5");
    assert_grader_error(copy, COURSE(copy, "grade"), "has no test for the task untested");
}

Test(grade, a_machine_that_denies_ptrace_gets_the_cure_and_is_not_remembered) {
    const char *copy = copy_course("24");
    write_text(
        copy, COMPACTION,
        compaction_with(format("static char *own; if (!own) { own = strdup(\"%s\"); }", copy)));
    assert_grader_error(copy, run_without_ptrace(course_command(copy, STRINGS("grade"))),
                        "SYS_PTRACE");
    cr_assert_eq(COURSE(copy, "check").status, 0);
}

// Whether any process has its working folder inside `folder`.
static bool is_in_use(const char *folder) {
    const struct strings processes = folder_paths("/proc", "");
    for (size_t i = 0; i < processes.count; i++) {
        char target[PATH_MAX] = "";
        if (readlink(path_join(processes.items[i], "cwd"), target, sizeof target - 1) > 0 &&
            text_starts(target, folder)) {
            return true;
        }
    }
    return false;
}

static void interrupt_a_check(int signal_number) {
    const char *copy = copy_course("24");
    const char *temporary = temporary_folder();
    const char *sign = path_join(temporary_folder(), "running");
    // A child in a session of its own, and a parent that never returns. Both give up in time.
    write_text(
        copy, COMPACTION,
        compaction_with(format(
            "if (fork() == 0) { setsid(); } fopen(\"%s\", \"w\"); sleep(100); _exit(0);", sign)));
    struct command command = course_command(copy, STRINGS("grade"));
    command.variables.items[1] = format("TMPDIR=%s", temporary);
    struct process process;
    signals_install();
    MUST(process_start(&command, &process, &error));
    const double deadline = seconds_now() + PATIENCE_SECONDS;
    await_file(sign);
    cr_assert(is_in_use(temporary));
    kill(process.id, signal_number);
    // Looked at before process_finish, which would tidy up after the grader.
    while (folder_names(temporary).count > (signal_number == SIGKILL) && seconds_now() < deadline) {
        usleep(MOMENT_MICROSECONDS);
    }
    cr_assert_not(is_in_use(temporary));
    struct ending ending;
    MUST(process_finish(&process, &ending, &error));
    cr_assert_eq(ending.signal, signal_number);
    cr_assert_not(is_file(path_join(copy, "reports/results.json")));
    if (signal_number == SIGKILL) {
        command.words.items[1] = "starters"; // any later command removes the rest
        run(command);
    }
    cr_assert_eq(folder_names(temporary).count, 0);
}

Test(grade, ctrl_c_leaves_no_process_and_no_temporary_file) {
    interrupt_a_check(SIGINT);
}

Test(grade, nor_does_kill_9_once_the_grader_has_run_again) {
    interrupt_a_check(SIGKILL);
}
