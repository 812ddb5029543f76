// The heart, on a real lesson with one thing planted in one task's function.
#include <elf.h>
#include <string.h>

#include "classroom/score.h"
#include "tests/outcomes.h"

static const struct fault {
    const char *statements;
    enum cause cause;
    bool has_line;
} FAULTS[] = {
    {"if (count > 1) { return count + 1; }", CAUSE_WRONG_ANSWER, false},
    {"int *p = NULL; *p = 1;", CAUSE_CRASH, true},
    {"int a[2] = {0}; int i = 2; a[i] = a[0];", CAUSE_MEMORY_ERROR, true},
    {"values[count] = 0;", CAUSE_MEMORY_ERROR, true},
    {"char *p = strdup(\"ab\"); free(p); p[0] = 1;", CAUSE_MEMORY_ERROR, true},
    {"char *p = strdup(\"ab\"); strcpy(p, count < 1000 ? \"abc\" : \"\"); free(p);",
     CAUSE_MEMORY_ERROR, true},
    {"char *p = strdup(\"ab\"); p[0] = 1;", CAUSE_LEAK, true},
    {"int big = INT_MAX; big += 1;", CAUSE_UNDEFINED_BEHAVIOR, true},
    {"for (;;) { }", CAUSE_TIMEOUT, true},
    {"return compact(values, count) + 1;", CAUSE_CRASH, true},
    {"for (;;) { puts(\"\"); }", CAUSE_LIMIT, true},
    {"for (;;) { fputs(\"x\", stderr); }", CAUSE_LIMIT, true},
    {"for (;;) { strdup(\"a few words, again and again\")[0] = 1; }", CAUSE_LIMIT, true},
    {"static char huge[200 << 20]; memset(huge, 1, sizeof huge);", CAUSE_LIMIT, false},
    {"exit(0);", CAUSE_EXITED, true},
    {"_Exit(0);", CAUSE_EXITED, true},
    {"syscall(231, 0);", CAUSE_EXITED, false},
    {"void criterion_abort_test(void); criterion_abort_test();", CAUSE_EXITED, false},
    {"int n = 0; scanf(\"%d\", &n);", CAUSE_WRONG_ANSWER, true},
    {"free(malloc(1));", CAUSE_FORBIDDEN_CALL, true},
};

// Small limits keep the runaway cases short.
static struct checker *strict_checker(const char *compiler, struct exercise *lesson) {
    struct course *course = allocate(sizeof *course);
    *course = *real_course();
    course->limits.memory_mb = 128;
    *lesson = *real_lesson("compaction");
    lesson->cpu_seconds = 1;
    struct checker *checker = real_checker(compiler);
    checker->course = course;
    checker->ignores_cache = true;
    checker->skips_style = true;
    return checker;
}

static const struct failure *only_failure(const struct verdict *verdict, const char *what) {
    const struct task_verdict *task = verdict_first_failure(verdict);
    cr_assert(task != NULL && text_equal(task->id, "compact") &&
                  verdict_passed_count(verdict) == verdict->tasks.count - 1,
              "%s\n%s", what, verdict_encode(verdict));
    return &task->failure;
}

static void check_faults(const char *compiler) {
    struct exercise lesson;
    const struct checker *checker = strict_checker(compiler, &lesson);
    for (const struct fault *fault = FAULTS; fault < FAULTS + COUNT(FAULTS); fault++) {
        const char *source = compaction_with(fault->statements);
        const struct verdict verdict = check_text(checker, &lesson, source);
        const struct failure *failure = only_failure(&verdict, fault->statements);
        const struct finding *finding = &failure->finding;
        const int line = finding_place(finding).line;
        cr_expect(failure->cause == fault->cause &&
                      (!fault->has_line || line == planted_line(source)),
                  "%s: %s at line %d (%s)", fault->statements, cause_name(failure->cause), line,
                  finding_name(finding->kind));
    }
    const char *deleted = replaced(solution_of("compaction"), "size_t compact(", "size_t other(");
    const struct verdict verdict = check_text(checker, &lesson, deleted);
    cr_expect_eq(only_failure(&verdict, "deleted")->cause, CAUSE_MISSING_FUNCTION);
}

Test(faults, each_fails_its_own_task_for_the_right_cause_under_gcc) {
    check_faults("gcc");
}

Test(faults, each_fails_its_own_task_for_the_right_cause_under_clang) {
    check_faults("clang");
}

Test(faults, code_that_ignores_the_alarm_is_stopped_all_the_same) {
    struct exercise lesson;
    const struct checker *checker = strict_checker("gcc", &lesson);
    // Only one test has an empty array. Each that meets this loop takes six seconds.
    const struct verdict verdict = check_text(
        checker, &lesson, compaction_with("signal(SIGPROF, SIG_IGN); while (count == 0) { }"));
    cr_assert_eq(only_failure(&verdict, "ignored")->cause, CAUSE_TIMEOUT);
    cr_assert(verdict.may_vary);
}

Test(faults, a_use_after_free_names_the_line_that_freed) {
    const char *source = compaction_with("char *p = strdup(\"a\");\nfree(p);\np[0] = 1;");
    const struct verdict verdict =
        check_text(real_checker("gcc"), real_lesson("compaction"), source);
    const struct finding *finding = &only_failure(&verdict, "freed")->finding;
    cr_assert_eq(finding->allocated.line, planted_line(source));
    cr_assert_eq(finding->freed.line, planted_line(source) + 1);
    cr_assert_eq(finding->fault.line, planted_line(source) + 2);
}

Test(faults, debugging_prints_are_kept_however_the_test_ends) {
    const char *const endings[] = {"int *p = (int *)64; *p = 1;", "abort();", "exit(1);",
                                   "return compact(values, count) + 1;", "return 99;"};
    for (size_t i = 0; i < COUNT(endings); i++) {
        const char *source = compaction_with(
            format("static int calls; if (calls++ == 0) { printf(\"on output\"); %s } %s",
                   i % 2 == 0 ? "fputs(\"on error\", stderr);" : "", endings[i]));
        const struct verdict verdict =
            check_text(real_checker("gcc"), real_lesson("compaction"), source);
        const char *printed = text_trim(only_failure(&verdict, endings[i])->printed);
        cr_expect_str_eq(printed, i % 2 == 0 ? "on output\non error" : "on output", "%s: %s",
                         endings[i], printed);
    }
}

Test(faults, without_the_second_pass_a_failure_brings_gccs_warning_about_an_unset_variable) {
    struct checker *checker = real_checker("gcc");
    checker->unset_rule = UNSET_OFF;
    const char *source = compaction_with(
        "size_t extra; if (count == 12345) { extra = (size_t)rand(); } return extra;");
    const struct verdict verdict = check_text(checker, real_lesson("compaction"), source);
    assert_has(verdict_encode(&verdict), "'extra' may be used uninitialized");
}

Test(harmless, these_cost_nothing) {
    const char *solution = solution_of("compaction");
    const char *const sources[] = {
        format("%sint main(void) { for (;;) { } }\n", solution),
        format("%sint read(void) { return 0; } int write, connect, poll;\n"
               "int bind(void) { return 0; } int trying(void) { return 0; }\n",
               solution),
        format("#include <criterion/criterion.h>\n%sTest(compact, mine) { cr_assert(0); }\n",
               solution),
        compaction_with("printf(\"debug %zu \\xe0\\n\", count); fprintf(stderr, \"here\\n\");"),
        compaction_with("static char *cache; if (cache == NULL) { cache = strdup(\"kept\"); }"),
        compaction_with(
            "for (size_t i = 0; i < count; i++) { printf(\"at %zu: %d\\n\", i, values[i]); }"),
        compaction_with("int unused;"),
    };
    for (size_t i = 0; i < 2 * COUNT(sources); i++) {
        const struct verdict verdict = check_text(real_checker(i % 2 == 0 ? "gcc" : "clang"),
                                                  real_lesson("compaction"), sources[i / 2]);
        cr_expect_eq(verdict.status, STATUS_PASSED, "case %zu: %s", i / 2,
                     verdict_encode(&verdict));
    }
}

Test(compiling, what_new_compilers_refuse_is_an_error_everywhere) {
    const char *const statements[] = {"undeclared();", "int *p = count;", "char *p = values;"};
    for (size_t i = 0; i < 2 * COUNT(statements); i++) {
        const char *source = compaction_with(statements[i / 2]);
        const struct verdict verdict = check_text(real_checker(i % 2 == 0 ? "gcc" : "clang"),
                                                  real_lesson("compaction"), source);
        cr_assert_eq(verdict.status, STATUS_COMPILE_ERROR, "%s", statements[i / 2]);
        cr_assert_eq(diagnostics_first(verdict.diagnostics)->line, planted_line(source));
    }
}

Test(compiling, a_variable_that_exists_nowhere_is_the_files_fault) {
    const struct verdict verdict = check_text(real_checker("gcc"), real_lesson("compaction"),
                                              compaction_with("extern int limit; count += limit;"));
    cr_assert_eq(verdict.status, STATUS_COMPILE_ERROR);
    cr_assert_str_eq(verdict.message, "undefined symbol: limit");
}

Test(compiling, a_file_cannot_pass_its_own_words_off_as_the_machines) {
    const struct verdict verdict = check_text(real_checker("gcc"), real_lesson("compaction"),
                                              "#error No space left on device\n");
    cr_assert_eq(verdict.status, STATUS_COMPILE_ERROR);
}

// Where vm.mmap_rnd_bits is 32, older sanitizers crash a program at random
// unless it is at a fixed address.
Test(machine, the_runner_is_linked_at_a_fixed_address) {
    const struct checker *checker = real_checker("gcc");
    const struct workshop workshop = checker_workshop(checker, temporary_folder());
    struct kit kit;
    MUST(kit_describe(real_lesson("compaction"), (struct modules){0}, checker->harness_key, &kit,
                      &error));
    MUST(kit_stage(&workshop, &kit, RUNNER_CRITERION, &error));
    Elf64_Ehdr header;
    memcpy(&header, read_text(workshop.folder, RUNNER_FILE), sizeof header);
    cr_assert_eq(header.e_type, ET_EXEC);
}

Test(score, style_is_scaled_by_the_tasks_earned) {
    struct exercise lesson = {.weight = 200, .style_points = 10};
    APPEND(lesson.tasks, (struct task){"a", 1});
    APPEND(lesson.tasks, (struct task){"b", 2});

    struct verdict verdict = {.is_formatted = true};
    cr_assert_float_eq(verdict_score(&verdict, &lesson), 0, 1e-9);
    APPEND(verdict.tasks, (struct task_verdict){.id = "a", .passed = true});
    cr_assert_float_eq(verdict_score(&verdict, &lesson), 66.67, 1e-9);
    verdict.is_formatted = false;
    cr_assert_float_eq(verdict_score(&verdict, &lesson), 60, 1e-9);
}
