// Every card's example must bring about the very explanation that it stands for.
#include "base/folder.h"
#include "base/pattern.h"
#include "base/scratch.h"
#include "check/module.h"
#include "course/markdown.h"
#include "course/solution.h"
#include "explain/story.h"
#include "explain/suspects.h"
#include "report/layout.h"
#include "tests/support.h"
#include "verdict/declarations.h"
#include "verdict/guesses.h"

#define FIXTURE "grader/tests/fixtures/attempt"

static struct adviser real_adviser(void) {
    struct adviser adviser;
    MUST(adviser_open(real_course(), &adviser, &error));
    return adviser;
}

static struct exercise *attempt_lesson(const char *example) {
    struct exercise *lesson = allocate(sizeof *lesson);
    *lesson = exercise_in_folder(EXERCISE_DRILL, "attempt", FIXTURE);
    lesson->cpu_seconds = 1;
    lesson->given = STRINGS(FIXTURE "/given_block.c");
    lesson->forbids = STRINGS("abs", "srand");
    struct strings rule;
    if (pattern_match("// rule: ([^\n]*)", example, &rule)) {
        const struct setting setting = {
            .section = "rules", .name = "attempt", .value = rule.items[1]};
        MUST(rules_read(&setting, &lesson->rules, &error));
    }
    // The story is about the first task.
    const bool loops_on_input = text_has(example, "while (scanf");
    APPEND(lesson->tasks, (struct task){loops_on_input ? "with_input" : "without_input", 1});
    APPEND(lesson->tasks, (struct task){loops_on_input ? "without_input" : "with_input", 1});
    return lesson;
}

// A `body` is the statements of a function. Either kind of example may spell a
// character that is hard to see as <U+00A0>.
static struct strings examples_of(const struct card *card) {
    struct strings examples = card_values(card, "example");
    const struct strings bodies = card_values(card, "body");
    for (size_t i = 0; i < bodies.count; i++) {
        APPEND(examples, format("#include <stdio.h>\nint attempt(int n) {\n%s\n    return n;\n}",
                                bodies.items[i]));
    }
    for (size_t i = 0; i < examples.count; i++) {
        examples.items[i] = text_replace(format("%s\n", examples.items[i]), "<U+00A0>", "\xC2\xA0");
    }
    cr_expect_gt(examples.count, 0, "%s has no example", card->name);
    return examples;
}

static void expect_card(const struct card *card, const char *compiler, struct story story) {
    const char *screen = story_on_screen(&story, "", INK_PLAIN, STORY_ROWS);
    cr_expect(story.card == card && !text_has(screen, "⋮") && !text_has(screen, "$1") &&
                  !text_has(screen, "{{"),
              "%s: under %s the card is %s:\n%s", card->name, compiler,
              story.card == NULL ? "none" : story.card->name, screen);
}

static void check_by_running(const struct adviser *adviser, const struct checker *checker,
                             const struct card *card, const char *source) {
    const struct answer answer = answer_of_text(attempt_lesson(source), "attempt.c", source);
    struct checker fitted = *checker;
    fitted.rules.only_task = answer.exercise->tasks.items[0].id;
    fitted.skips_style = true;
    const struct verdict verdict =
        check_files(&fitted, answer.exercise, answer.files, (struct modules){0});
    cr_assert_neq(verdict.status, STATUS_PASSED, "%s: nothing is found wrong", card->name);
    expect_card(card, checker->toolchain.compiler, story_of_verdict(adviser, answer, &verdict));
}

// With no sanitizers, no object file and no linker, which are most of the time.
static struct diagnostics compiler_says(const struct checker *checker, struct answer answer) {
    struct module module = {.files = answer.files, .headers = folder_paths(FIXTURE, ".h")};
    const char *standard = answer.exercise->standard;
    module.options = STRINGS(format("-std=%s", standard == NULL ? "c17" : standard));
    struct error ignored;
    const struct workshop workshop = checker_workshop(checker, scratch_make(&ignored));
    struct strings words =
        STRINGS(checker->toolchain.compiler, "-S", "-o-", answer.files.items[0].path);
    strings_add_all(&words, module_options(&workshop, &module));
    struct steps steps = {0};
    APPEND(steps, words);
    struct build build;
    MUST(module_stage(&workshop, &module, &error) && build_run(&workshop, steps, &build, &error));
    module_try_repairs(&workshop, &module, &build);
    tree_remove(workshop.folder);
    return build.diagnostics;
}

static void check_by_compiling(const struct adviser *adviser, const struct checker *checker,
                               const struct card *card, const char *source) {
    struct exercise *lesson = attempt_lesson(source);
    lesson->standard = card_value(card, "standard");
    const struct answer answer = answer_of_text(lesson, "attempt.c", source);
    const struct diagnostic *first = diagnostics_first(compiler_says(checker, answer));
    if (first == NULL) {
        cr_expect_fail("%s: %s finds nothing wrong", card->name, checker->toolchain.compiler);
    } else {
        expect_card(card, checker->toolchain.compiler, story_of_diagnostic(adviser, answer, first));
    }
}

static void check_deck(const char *compiler, bool is_runtime) {
    const struct adviser adviser = real_adviser();
    const struct cards cards = is_runtime ? adviser.runtime : adviser.compiler;
    struct course course = *real_course();
    course.limits.wall_factor = 4;
    struct checker *checker = real_checker(compiler);
    checker->course = &course;
    checker->rules.jobs = 2;
    for (const struct card *card = cards.items; card != END_OF(cards); card++) {
        const char *only = card_value(card, "only");
        const struct strings examples = examples_of(card);
        for (size_t i = 0; i < examples.count && (only == NULL || text_equal(only, compiler));
             i++) {
            const struct region region = region_open();
            if (is_runtime || text_has(card->path, "linker")) {
                check_by_running(&adviser, checker, card, examples.items[i]);
            } else {
                check_by_compiling(&adviser, checker, card, examples.items[i]);
            }
            region_release(region);
        }
    }
}

Test(advice, each_compiler_card_explains_its_example_under_gcc) {
    check_deck("gcc", false);
}

Test(advice, each_compiler_card_explains_its_example_under_clang) {
    check_deck("clang", false);
}

static bool is_suspected(const struct card *card, const char *source) {
    const struct syntax syntax = syntax_read(source);
    return suspect_find(&syntax, card, functions_reached(&syntax, "attempt")).kind != NULL;
}

Test(advice, each_suspect_is_found_in_its_examples_and_not_in_innocent_code) {
    const struct cards cards = real_adviser().suspects;
    for (const struct card *card = cards.items; card != END_OF(cards); card++) {
        const struct strings examples = examples_of(card);
        for (size_t i = 0; i < examples.count; i++) {
            cr_expect(is_suspected(card, examples.items[i]), "%s is not found in:\n%s", card->name,
                      examples.items[i]);
        }
        const char *innocent = card_value(card, "innocent");
        cr_expect(innocent != NULL && !is_suspected(card, innocent),
                  "%s has no innocent code, or is found in it", card->name);
    }
}

Test(advice, no_suspect_is_found_in_a_solution) {
    const struct cards cards = real_adviser().suspects;
    const struct exercises lessons = real_course()->lessons;
    for (size_t i = 0; i < lessons.count; i++) {
        struct sources files;
        MUST(exercise_solution_files(lessons.items[i], &files, &error));
        const struct syntax syntax = syntax_read(files.items[0].text);
        for (size_t j = 0; j < cards.count; j++) {
            const struct slip slip =
                suspect_find(&syntax, &cards.items[j], functions_reached(&syntax, ""));
            cr_expect_null(slip.kind, "%s:%d: %s", files.items[0].origin, slip.line, slip.kind);
        }
    }
}

Test(advice, each_rewrite_has_a_card_and_each_card_a_name_of_its_own) {
    const struct adviser adviser = real_adviser();
    const struct cards decks[] = {adviser.compiler, adviser.runtime, adviser.suspects};
    struct strings names = {0};
    for (size_t i = 0; i < COUNT(decks); i++) {
        for (size_t j = 0; j < decks[i].count; j++) {
            const char *name = decks[i].items[j].name;
            cr_expect(!strings_have(names, name), "two cards are called %s", name);
            APPEND(names, name);
        }
    }
    const struct strings kinds = rewrite_kinds();
    for (size_t i = 0; i < kinds.count; i++) {
        cr_expect(strings_have(names, kinds.items[i]), "%s has no card", kinds.items[i]);
    }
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
    for (const struct card *card = cards.items; card != END_OF(cards); card++) {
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
    check_references(real_adviser().suspects);
}
