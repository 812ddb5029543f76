// What a learner is told, from end to end: repairs, causes found in the file, and the last hint.
#include "course/puzzle.h"
#include "course/related.h"
#include "course/solution.h"
#include "course/tokens.h"
#include "explain/story.h"
#include "report/layout.h"
#include "tests/outcomes.h"

static const char *explanation_of(const json_t *object) {
    const char *id = json_get_text(object, "explanation");
    return id == NULL ? "absent" : id;
}

static const json_t *graded(const char *copy, const char *statements) {
    write_text(copy, COMPACTION, compaction_with(statements));
    COURSE(copy, "grade", "LESSON=24");
    return first_lesson_of(json_array_get(json_object_get(results_in(copy), "students"), 0));
}

static const json_t *task_of(const json_t *lesson, const char *id) {
    const json_t *tasks = json_object_get(lesson, "tasks");
    size_t i = 0;
    while (!text_equal(json_get_text(json_array_get(tasks, i), "id"), id)) {
        i++;
    }
    return json_array_get(tasks, i);
}

Test(diagnosis, results_name_the_card_that_explained_a_failure) {
    const char *copy = copy_course("24");
    cr_expect_str_eq(explanation_of(graded(copy, "int twice = 2 x 3;")), "x-for-times");
    assert_has(COURSE(copy, "check").output, "int twice = 2 * 3;"); // from the cache
    cr_expect_str_eq(explanation_of(graded(copy, "int odd = 2 ! 3;")), "absent");

    const json_t *lesson = graded(copy, "return 0;");
    cr_expect_str_eq(explanation_of(lesson), "return-above-the-answer");
    cr_expect_str_eq(explanation_of(task_of(lesson, "compact")), "return-above-the-answer");
    cr_expect_str_eq(explanation_of(task_of(lesson, "erase_at")), "absent");
    cr_expect_str_eq(explanation_of(graded(copy, "if (true) { return 0; }")), "absent");
}

Test(diagnosis, a_repair_that_the_compiler_refuses_is_not_offered) {
    const char *copy = copy_course("24");
    const json_t *lesson = graded(copy, "int twice = 2 x \"three\";");
    cr_expect_str_neq(explanation_of(lesson), "x-for-times");
    assert_lacks(json_get_text(lesson, "message"), "gets past it");
}

static struct adviser real_adviser(void) {
    struct adviser adviser;
    MUST(adviser_open(real_course(), &adviser, &error));
    return adviser;
}

static struct answer answer_in(const char *source) {
    return (struct answer){.origin = "a.c", .files = sources_of("a.c", source)};
}

static const char *told(const char *source, const char *task, const char *warnings) {
    const struct adviser adviser = real_adviser();
    struct failure failure = failure_of((struct finding){.kind = FINDING_NONE});
    failure.tip = "Count again.";
    const struct story story =
        story_of_failure(&adviser, answer_in(source), task, &failure, diagnostics_parse(warnings));
    return story_in_full(&story);
}

Test(diagnosis, a_cause_is_sought_only_in_what_the_task_runs) {
    const char *source = "int helper(int n) { return -1; return n; }\n"
                         "int first(int n) { return helper(n); }\n"
                         "int second(int n) { return n; }\n"
                         "int third(int n) { if (n = 1) { return 1; } return 0; }\n";
    const char *warning = "a.c:4:24: warning: suggest parentheses around assignment used as "
                          "truth value [-Wparentheses]\n";
    assert_has(told(source, "first", warning), "never runs");
    assert_has(told(source, "third", warning), "a.c:4");
    cr_expect_str_eq(told(source, "second", warning), "second\n\n  General tip: Count again.\n");
}

Test(diagnosis, nothing_is_suspected_where_a_macro_hides_a_brace) {
    assert_lacks(told("#define END }\nint first(void) { return 1; END\n", "first", ""), "a.c:");
}

Test(diagnosis, code_that_works_is_not_told_that_a_variable_may_be_unset) {
    const struct adviser adviser = real_adviser();
    const struct answer answer = answer_in("int f(void) { int n; }\n");
    const char *guess =
        "a.c:1:19: warning: 'n' may be used uninitialized [-Wmaybe-uninitialized]\n";
    const char *fact = "a.c:1:19: warning: unused variable 'n' [-Wunused-variable]\n";
    struct story story;
    cr_expect_not(story_of_remark(&adviser, answer, diagnostics_parse(guess), &story));
    cr_assert(
        story_of_remark(&adviser, answer, diagnostics_parse(format("%s%s", guess, fact)), &story));
    cr_expect_str_eq(story.card->name, "unused-variable");
}

// A closing brace on a line of its own is only counted.
static const char *sorted_tokens(const char *code) {
    const struct tokens tokens = tokens_read(code);
    struct strings texts = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        if (!token_is(tokens, i, "}")) {
            APPEND(texts, tokens.items[i].text);
        }
    }
    strings_sort(texts);
    return strings_join(texts, " ");
}

static const char *code_of_puzzle(const char *puzzle) {
    const struct strings lines = text_lines(puzzle);
    struct strings code = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (text_starts(lines.items[i], "    ") && !text_ends(lines.items[i], "of these)")) {
            APPEND(code, lines.items[i]);
        }
    }
    return strings_join(code, "\n");
}

static void check_puzzle(const struct gapped_source *solution, const char *task) {
    struct buffer answer = {0};
    for (size_t i = 0; i < solution->gaps.count; i++) {
        if (strings_have(solution->gaps.items[i].tasks, task)) {
            buffer_printf(&answer, "%s\n", solution->gaps.items[i].answer);
        }
    }
    const char *puzzle = puzzle_of(solution, task);
    cr_assert_not_null(puzzle, "%s has no puzzle", task);
    const char *code = code_of_puzzle(puzzle);
    cr_expect_str_eq(sorted_tokens(code), sorted_tokens(answer.data), "%s:\n%s", task, puzzle);
    cr_expect_not(is_untouched(code, answer.data), "%s is in order:\n%s", task, puzzle);
}

Test(diagnosis, each_tasks_puzzle_is_all_of_its_answer_in_another_order) {
    const struct exercises lessons = real_course()->lessons;
    for (size_t i = 0; i < lessons.count; i++) {
        struct gapped_source solution;
        MUST(exercise_read_solution(lessons.items[i], &solution, &error));
        for (size_t j = 0; j < lessons.items[i]->tasks.count; j++) {
            check_puzzle(&solution, lessons.items[i]->tasks.items[j].id);
        }
    }
}

Test(diagnosis, the_drill_for_a_task_is_the_one_that_the_text_leads_to_it_with) {
    cr_expect_str_eq(related_drill(real_lesson("arrays"), "find_disc", "")->name,
                     "answered-too-soon");
    cr_expect_str_eq(related_drill(real_lesson("arrays"), "sort_tower", "average")->name,
                     "turn-around");
}
