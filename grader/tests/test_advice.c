// Every card's example must bring about the very explanation that it stands for.
#include "course/markdown.h"
#include "explain/story.h"
#include "report/layout.h"
#include "tests/support.h"

#define FIXTURE "grader/tests/fixtures/attempt"

enum {
    FEWEST_COMPILER_CARDS = 40
};

static struct adviser real_adviser(void) {
    struct adviser adviser;
    MUST(adviser_open(real_course(), &adviser, &error));
    return adviser;
}

static const struct exercise *attempt_lesson(const char *example) {
    struct exercise *lesson = allocate(sizeof *lesson);
    *lesson = exercise_in_folder(EXERCISE_DRILL, "attempt", FIXTURE);
    lesson->cpu_seconds = 1;
    lesson->given = STRINGS(FIXTURE "/given_block.c");
    lesson->forbids = STRINGS("abs");
    // The story is about the first task.
    const bool loops_on_input = text_has(example, "while (scanf");
    APPEND(lesson->tasks, (struct task){loops_on_input ? "with_input" : "without_input", 1});
    APPEND(lesson->tasks, (struct task){loops_on_input ? "without_input" : "with_input", 1});
    return lesson;
}

// An example may spell a character that is hard to see as <U+00A0>.
static const char *example_source(const struct card *card) {
    return text_replace(format("%s\n", card_value(card, "example")), "<U+00A0>", "\xC2\xA0");
}

static void check_deck(const char *compiler, bool is_runtime) {
    const struct adviser adviser = real_adviser();
    const struct cards cards = is_runtime ? adviser.runtime : adviser.compiler;
    struct course course = *real_course();
    course.limits.wall_factor = 4;
    struct checker *checker = real_checker(compiler);
    checker->course = &course;
    checker->rules.jobs = 2;
    for (const struct card *card = cards.items; card < cards.items + cards.count; card++) {
        const char *only = card_value(card, "only");
        if (only != NULL && !text_equal(only, compiler)) {
            continue;
        }
        const char *source = example_source(card);
        const struct answer answer = answer_of_text(attempt_lesson(source), "attempt.c", source);
        const struct verdict verdict =
            check_files(checker, answer.exercise, answer.files, (struct modules){0});
        const struct diagnostic *diagnostic = diagnostics_first(verdict.diagnostics);
        if (is_runtime ? verdict.status == STATUS_PASSED : diagnostic == NULL) {
            cr_expect_fail("%s: %s finds nothing wrong. %s", card->name, compiler, verdict.message);
            continue;
        }
        const struct story story = is_runtime ? story_of_verdict(&adviser, answer, &verdict)
                                              : story_of_diagnostic(&adviser, answer, diagnostic);
        const char *screen = story_on_screen(&story, "", INK_PLAIN, STORY_ROWS);
        cr_expect(story.card == card && !text_has(screen, "⋮") && !text_has(screen, "$1") &&
                      !text_has(screen, "{{"),
                  "%s: under %s the card is %s:\n%s", card->name, compiler,
                  story.card == NULL ? "none" : story.card->name, screen);
    }
}

Test(advice, each_compiler_card_explains_its_example_under_gcc) {
    cr_expect_geq(real_adviser().compiler.count, FEWEST_COMPILER_CARDS);
    check_deck("gcc", false);
}

Test(advice, each_compiler_card_explains_its_example_under_clang) {
    check_deck("clang", false);
}

Test(advice, each_runtime_card_explains_its_example_under_gcc) {
    check_deck("gcc", true);
}

Test(advice, each_runtime_card_explains_its_example_under_clang) {
    check_deck("clang", true);
}

Test(advice, a_call_inside_an_index_is_not_taken_for_a_large_array) {
    const struct adviser adviser = real_adviser();
    const struct advice advice =
        advise_on_finding(&adviser, &(struct finding){.kind = FINDING_STACK_OVERFLOW},
                          "    return table[attempt(n + 1)];");
    cr_assert_str_eq(advice.card->name, "endless-recursion");
}

static void check_references(struct cards cards) {
    for (const struct card *card = cards.items; card < cards.items + cards.count; card++) {
        const char *slug = card_value(card, "lesson");
        const char *section = card_value(card, "section");
        if (slug != NULL) {
            const char *text =
                read_text(exercise_path(real_lesson(slug), FOLDER_TEXT, ""), "README.md");
            cr_expect(section == NULL || strings_have(markdown_outline(text).headings, section),
                      "%s: lesson %s has no section \"%s\"", card->name, slug, section);
        }
    }
}

Test(advice, each_card_points_to_a_lesson_and_section_that_exist) {
    check_references(real_adviser().compiler);
    check_references(real_adviser().runtime);
}
