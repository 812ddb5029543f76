// Tools that were started before their work was known do it as any others would.
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "check/style.h"
#include "tests/outcomes.h"

enum {
    LINES_PAST_A_PIPE = 20000
};

static struct spares spares;

// A check with spares leaves its folders behind, so they go in the test's own.
static void set_up(void) {
    setenv("TMPDIR", temporary_folder(), 1);
}

static void close_spares(void) {
    spares_close(&spares);
}

TestSuite(spares, .init = set_up, .fini = close_spares);

static struct checker *checker_with_spares(void) {
    struct checker *checker = real_checker("gcc");
    checker->ignores_cache = true;
    checker_start_spares(checker, &spares);
    cr_assert(spare_is_ready(&spares.compiler) && spare_is_ready(&spares.formatter));
    return checker;
}

static size_t steps_left_after_compiling(const char *name) {
    struct steps steps = {0};
    APPEND(steps, STRINGS("clang", "-c", name, "-o", "it.o"));
    APPEND(steps, STRINGS("true"));
    write_text(spares.compiler.folder, name, "int number;\n");
    return spare_compile(&spares.compiler, steps).count;
}

Test(spares, the_compiler_takes_any_name_as_it_is) {
    checker_with_spares();
    cr_assert_eq(steps_left_after_compiling("zoë's \"first\"\t#1 \\ $x\n.c"), 1);
    cr_assert(is_file(path_join(spares.compiler.folder, "it.o")));
}

Test(spares, one_that_has_died_leaves_its_work_to_be_done) {
    checker_with_spares();
    const pid_t compiler = spares.compiler.process.id;
    siginfo_t ending;
    cr_assert(kill(compiler, SIGKILL) == 0 &&
              waitid(P_PID, (id_t)compiler, &ending, WEXITED | WNOWAIT) == 0);
    cr_assert_eq(steps_left_after_compiling("it.c"), 2);
}

Test(spares, one_whose_folder_has_gone_is_not_ready) {
    checker_with_spares();
    tree_remove(spares.compiler.folder);
    cr_assert_not(spare_is_ready(&spares.compiler));
}

Test(spares, a_text_that_no_pipe_holds_is_formatted_whole) {
    const struct workshop workshop = checker_workshop(checker_with_spares(), temporary_folder());
    struct buffer source = {0};
    for (int i = 0; i < LINES_PAST_A_PIPE; i++) {
        buffer_add(&source, "//a\n\n");
    }
    struct process formatter;
    const char *formatted = NULL;
    MUST(workshop_copy(&workshop, STRINGS(STYLE_FILE), &error) &&
         style_start(&workshop, buffer_text(&source), &formatter, &error) &&
         style_finish(&formatter, &formatted, &error));
    cr_assert_eq(text_occurrences(formatted, "a\n"), LINES_PAST_A_PIPE);
}

Test(spares, a_tidy_file_with_an_unset_value_gets_the_usual_verdict) {
    const struct exercise *lesson = real_lesson("compaction");
    const char *source =
        replaced(solution_of("compaction"), "size_t passed = 0;", "size_t passed;");
    const struct verdict verdict = check_text(checker_with_spares(), lesson, source);
    cr_assert_not(spares.compiler.is_waiting || spares.formatter.is_waiting);
    cr_assert(verdict.is_formatted);
    cr_assert_eq(verdict_first_failure(&verdict)->failure.finding.kind, FINDING_UNSET_VARIABLE);
    const struct verdict usual = check_text(real_checker("gcc"), lesson, source);
    cr_assert_str_eq(verdict_encode(&verdict), verdict_encode(&usual));
}
