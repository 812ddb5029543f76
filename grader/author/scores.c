// The checks on what earns what: the skeleton nothing, each task its own
// points, and every correct program all of them.
#include "author/review.h"
#include "base/file.h"
#include "base/folder.h"
#include "explain/unset_note.h"

static const char *compiler_name(const struct checker *checker) {
    return path_name(checker->toolchain.compiler);
}

static void expect_clean(struct review *review, const struct checker *checker, const char *name,
                         const struct verdict *verdict) {
    const struct diagnostic *warning = diagnostics_first(verdict->diagnostics);
    if (warning != NULL) {
        complain(review, "%s: %s warns at line %d, counted without gap markers: %s", name,
                 compiler_name(checker), warning->line, warning->message);
    }
    if (!verdict->is_formatted) {
        complain(review, "%s: clang-format would change it, once the gap markers are gone.", name);
    }
}

static void expect_full_marks(struct review *review, const char *path, const char *source) {
    for (size_t i = 0; i < review->reviewer->checkers.count; i++) {
        const struct checker *checker = review->reviewer->checkers.items[i];
        const struct verdict verdict = check_text(checker, review->lesson, source);
        if (verdict.status != STATUS_PASSED) {
            complain(review, "%s: does not pass under %s.\n%s", path, compiler_name(checker),
                     review_story(review, source, &verdict));
            return;
        }
        if (verdict.unset_check.state == UNSET_INCOMPLETE) {
            complain(review, "%s: %s A test may itself use such a value.", path,
                     unset_note(verdict.unset_check));
        }
        expect_clean(review, checker, path, &verdict);
    }
}

void review_solution(struct review *review) {
    expect_full_marks(review, exercise_solution_path(review->lesson),
                      gaps_fill(&review->solution, exercise_task_ids(review->lesson)));
}

void review_alternatives(struct review *review) {
    const struct strings paths =
        folder_paths(exercise_path(review->lesson, FOLDER_SOLUTION, "alternatives"), ".c");
    const char *debrief_path = exercise_path(review->lesson, FOLDER_SOLUTION, "README.md");
    const char *debrief = review_read(review, debrief_path);
    for (size_t i = 0; i < paths.count && debrief != NULL; i++) {
        const char *source = review_read(review, paths.items[i]);
        if (source != NULL) {
            expect_full_marks(review, paths.items[i], source);
        }
        if (!text_has(debrief, format("(alternatives/%s)", path_name(paths.items[i])))) {
            complain(review, "%s: does not link to and compare %s.", debrief_path, paths.items[i]);
        }
    }
}

static void review_gaps(struct review *review) {
    const char *path = exercise_solution_path(review->lesson);
    struct strings served = {0};
    for (size_t i = 0; i < review->solution.gaps.count; i++) {
        const struct gap *gap = &review->solution.gaps.items[i];
        strings_add_all(&served, gap->tasks);
        if (!text_has(gap->stub, "TODO")) {
            complain(review, "%s:%d: this gap's `//|` lines have no TODO.", path, gap->first_line);
        }
    }
    for (size_t i = 0; i < review->lesson->tasks.count; i++) {
        if (!strings_have(served, review->lesson->tasks.items[i].id)) {
            complain(review, "%s: the task %s has no gap.", path,
                     review->lesson->tasks.items[i].id);
        }
    }
}

void review_skeleton(struct review *review) {
    review_gaps(review);
    const char *name = format("%s, as a skeleton", exercise_solution_path(review->lesson));
    const char *skeleton = gaps_fill(&review->solution, (struct strings){0});
    for (size_t i = 0; i < review->reviewer->checkers.count; i++) {
        const struct checker *checker = review->reviewer->checkers.items[i];
        const struct verdict verdict = check_text(checker, review->lesson, skeleton);
        if (verdict.tasks.count == 0) {
            complain(review, "%s: cannot be tested under %s.\n%s", name, compiler_name(checker),
                     review_story(review, skeleton, &verdict));
            return;
        }
        expect_clean(review, checker, name, &verdict);
        for (size_t j = 0; j < verdict.tasks.count; j++) {
            if (verdict.tasks.items[j].passed) {
                complain(review, "%s: earns the task %s under %s.", name, verdict.tasks.items[j].id,
                         compiler_name(checker));
            }
        }
    }
}

void review_steps(struct review *review) {
    const struct exercise *lesson = review->lesson;
    struct checker checker = *review->reviewer->checkers.items[0];
    checker.compares_runners = false; // the solution has shown these two
    checker.unset_rule = UNSET_OFF;
    checker.skips_style = true;
    struct strings done = {0};
    for (size_t i = 0; i + 1 < lesson->tasks.count; i++) {
        const char *id = lesson->tasks.items[i].id;
        APPEND(done, id);
        const char *source = gaps_fill(&review->solution, done);
        const struct verdict verdict = check_text(&checker, lesson, source);
        const struct task_verdict *failed = verdict_first_failure(&verdict);
        if (verdict.tasks.count == 0 || (failed != NULL && strings_have(done, failed->id))) {
            complain(review, "%s: the task %s cannot be earned without the later ones.\n%s",
                     exercise_solution_path(lesson), id, review_story(review, source, &verdict));
        }
    }
}
