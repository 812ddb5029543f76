// What must cost a correct program nothing, and what must not let a faulty one by.
#include <limits.h>

#include "tests/outcomes.h"

static const char HEADER[] = "lessons/24-compaction/compaction.h";
static const char CHANGED[] =
    "you have changed or deleted:\n    lessons/24-compaction/compaction.h";

static struct verdict verdict_on(const char *compiler, const char *source) {
    return check_text(real_checker(compiler), real_lesson("compaction"), source);
}

static void expect_finding(const char *compiler, const char *source, enum finding_kind kind) {
    const struct verdict verdict = verdict_on(compiler, source);
    const struct task_verdict *task = verdict_first_failure(&verdict);
    cr_expect(task != NULL && task->failure.finding.kind == kind, "%s, under %s: %s",
              finding_name(kind), compiler, verdict_encode(&verdict));
}

Test(fairness, a_switch_that_a_macro_pastes_together_is_found) {
    static const char JOIN[] = "#define JOIN(a, b) a##b\n";
    const char *attribute =
        format("%s%s__attribute__((JOIN(no_, sanitize)(\"address\"))) int f(void) { return 0; }\n",
               JOIN, solution_of("compaction"));
    expect_finding("gcc", attribute, FINDING_CHECK_SWITCHED_OFF);
    expect_finding("clang", attribute, FINDING_CHECK_SWITCHED_OFF);
    const char *call =
        compaction_with("void JOIN(__ls, an_disable)(void); JOIN(__ls, an_disable)();");
    expect_finding("gcc", format("%s%s", JOIN, call), FINDING_CHECK_SWITCHED_OFF);
}

Test(fairness, a_copy_may_fill_a_member_but_not_pass_its_end) {
    static const char PAIR[] = "struct { int a[2], b[2]; char c[4], *d; } s = {0}, *p = &s;\n"
                               "p->d = p->c; sprintf(p->c, \"%d\", 123); strcpy(p->d, \"abc\");\n"
                               "memset(p->a, 0, sizeof p->a + ";
    const struct verdict verdict = verdict_on("gcc", compaction_with(format("%s0);", PAIR)));
    cr_expect(verdict.status == STATUS_PASSED && verdict.diagnostics.count == 0, "%s",
              verdict_encode(&verdict));
    expect_finding("gcc", compaction_with(format("%s1);", PAIR)), FINDING_MEMBER_OVERRUN);
}

Test(fairness, output_past_the_limit_costs_nothing_unless_it_is_read) {
    static const char FLOOD[] =
        "static int calls; if (calls++ == 0) { printf(\"%3000000d\", 1); fprintf(stderr, \"%3000000d\", 1); }";
    static const char ERASE[] = "size_t index) {\n";
    const char *unread = replaced(compaction_with(""), ERASE, format("%s%s\n", ERASE, FLOOD));
    const struct verdict verdict = verdict_on("gcc", unread);
    cr_expect_eq(verdict.status, STATUS_PASSED, "%s", verdict_encode(&verdict));

    static const char BASE[] = "void print_base(int width) {\n";
    const char *read = replaced(solution_of("loops"), BASE, format("%s%s\n", BASE, FLOOD));
    const struct verdict other = check_text(real_checker("gcc"), real_lesson("loops"), read);
    cr_expect_eq(verdict_task(&other, "print_base")->failure.finding.kind, FINDING_OUTPUT_LIMIT);
}

Test(fairness, a_broken_main_costs_a_lesson_of_functions_nothing) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION,
               format("%s\nint main(void) {\n    int n = 0;\n    scanf_s(\"%%d\", &n);\n}\n",
                      solution_of("compaction")));
    const struct ending check = COURSE(copy, "check", "LESSON=24");
    assert_has(check.output, "Passed, with 100 of 100");
    assert_has(check.output, "scanf_s");
    assert_has(COURSE(copy, "submit").output, "Your main does not compile");
}

Test(fairness, clang_format_off_costs_the_style_points_and_says_so) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, format("// clang-format off\n%s", solution_of("compaction")));
    const struct ending check = COURSE(copy, "check", "LESSON=24");
    assert_has(check.output, "Passed, with 90 of 100");
    assert_has(check.output, "compaction.c:1");
    assert_has(COURSE(copy, "format").output, "clang-format off");
}

Test(fairness, a_failure_on_a_disk_without_room_for_the_file_limit_is_the_machines) {
    struct course course = *real_course();
    course.limits.files_mb = INT_MAX;
    struct checker *checker = real_checker("gcc");
    checker->course = &course;
    const struct verdict verdict = check_text(checker, real_lesson("compaction"), "#error\n");
    cr_assert_eq(verdict.status, STATUS_GRADER_ERROR);
    assert_has(verdict.message, "Free some space");
}

static void git(const char *copy, struct strings words) {
    struct command command = {
        .words = STRINGS("git", "-c", "user.name=Ada Example", "-c", "user.email=ada@example.org"),
        .folder = copy};
    strings_add_all(&command.words, words);
    MUST(process_require(&command, &error));
}

static const char *checked(const char *copy) {
    return COURSE(copy, "check", "LESSON=24").output;
}

static void edit_header(const char *copy) {
    write_text(copy, HEADER, format("%s// mine\n", read_text(copy, HEADER)));
}

Test(edits, a_handout_notices_a_changed_header_until_it_is_restored) {
    const char *course = copy_course("24");
    cr_assert_eq(COURSE(course, "handout", "LESSONS=24").status, 0);
    const char *handout = path_join(course, "build/handout");
    const char *copy = temporary_folder();
    MUST(tree_copy(handout, copy, &error));
    write_text(copy, COMPACTION, solution_of("compaction"));
    write_text(copy, HEADER, text_replace(read_text(copy, HEADER), "\n", "\r\n"));
    assert_lacks(checked(copy), "have changed");
    edit_header(copy);
    assert_has(checked(copy), CHANGED);
    assert_has(COURSE(copy, "submit").output, CHANGED);
    cr_assert_eq(COURSE(copy, "update", format("FROM=%s", handout)).status, 0);
    assert_lacks(checked(copy), "have changed");
}

Test(edits, a_clone_tells_a_student_but_not_an_author) {
    if (program_find("git") == NULL) {
        cr_skip_test("git is not installed.");
    }
    const char *copy = copy_course("24");
    git(copy, STRINGS("init"));
    git(copy, STRINGS("add", "."));
    git(copy, STRINGS("commit", "-m", "The course"));
    git(copy, STRINGS("branch", "course"));
    git(copy, STRINGS("branch", "--set-upstream-to=course"));
    edit_header(copy);
    assert_lacks(checked(copy), "have changed"); // nothing has been started
    solve(copy, "24");
    assert_has(checked(copy), CHANGED);
    git(copy, STRINGS("commit", "-m", "An author's change", HEADER));
    assert_lacks(checked(copy), "have changed");
    edit_header(copy);
    git(copy, STRINGS("commit", "-m", "A student's work", HEADER, COMPACTION));
    assert_has(checked(copy), CHANGED);
}
