// Proves a lesson's drills by running them: the answer prints what the file
// says, and the question as it is set does not.
#include "author/review.h"
#include "base/path.h"
#include "check/drill_check.h"
#include "course/drill_copy.h"
#include "report/layout.h"

static const char *told(const struct review *review, const struct exercise *exercise,
                        const char *path, const char *program, const struct verdict *verdict) {
    const struct answer answer = answer_of_text(exercise, exercise_starter_path(exercise), program);
    const struct adviser *adviser = review->reviewer->adviser;
    const struct story story =
        verdict->status == STATUS_PASSED
            ? story_of_diagnostic(adviser, answer, diagnostics_first(verdict->diagnostics))
            : story_of_verdict(adviser, answer, verdict);
    return text_replace(story_in_full(&story), answer.origin, path);
}

// The file is a program as it stands, so the lines in a message are its own. A
// prediction must hold under both compilers, or it depends on more than C promises.
static void review_answer(struct review *review, const struct drill *drill, const char *path) {
    const struct exercise *exercise = drill_exercise(review->lesson, drill);
    const char *program = review_read(review, path);
    const size_t compilers = drill->kind == DRILL_PREDICT ? review->reviewer->checkers.count : 1;
    for (size_t i = 0; i < compilers && program != NULL; i++) {
        struct checker checker = *review->reviewer->checkers.items[i];
        checker.skips_style = true;
        const struct verdict verdict = drill_check_program(&checker, exercise, program);
        if (verdict.status != STATUS_PASSED || verdict.diagnostics.count > 0) {
            complain(review, "%s: the answer does not pass cleanly under %s.\n%s", path,
                     checker.toolchain.is_clang ? "clang" : "gcc",
                     told(review, exercise, path, program, &verdict));
            return;
        }
    }
}

static enum status status_of_program(const struct review *review, const struct drill *drill,
                                     const char *program) {
    struct checker checker = *review->reviewer->checkers.items[0];
    checker.rules.stops_at_first_failure = true;
    return drill_check_program(&checker, drill_exercise(review->lesson, drill), program).status;
}

static void expect_failure(struct review *review, const struct drill *drill, const char *program,
                           const char *what) {
    const enum status status = status_of_program(review, drill, program);
    if (status != STATUS_FAILED && status != STATUS_COMPILE_ERROR) {
        complain(review, "%s: %s should fail, but its status is %s.",
                 drill_path(review->lesson, drill->name), what, status_name(status));
    }
}

static bool have_same_braces(const char *line, const char *other) {
    return text_occurrences(line, "{") + text_occurrences(other, "}") ==
           text_occurrences(line, "}") + text_occurrences(other, "{");
}

// In place of a line with other braces it could not compile, so that is not tried.
static void review_wrong_line(struct review *review, const struct drill *drill) {
    const struct gap *gap = &drill->program.gaps.items[0];
    const struct strings lines = text_split(gap->answer, "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *right = lines.items[i];
        if (have_same_braces(right, gap->stub)) {
            lines.items[i] = gap->stub;
            const struct drill changed =
                drill_with_stub(drill, format("%s\n", strings_join(lines, "\n")));
            expect_failure(review, drill, drill_unanswered(&changed),
                           format("the wrong line in place of `%s`", text_trim(right)));
            lines.items[i] = right;
        }
    }
}

static void review_question(struct review *review, const struct drill *drill, const char *path) {
    if (drill->kind != DRILL_PREDICT) {
        expect_failure(review, drill, drill_copy(drill), "the untouched drill");
    } else if (prediction_judge(drill, drill->runs.items[0].output).outcome != PREDICTION_RIGHT ||
               text_has(drill->runs.items[0].output, PREDICTION_ENDS)) {
        complain(review, "%s: an output to predict cannot be empty, or hold %s.", path,
                 PREDICTION_ENDS);
    }
    if (drill->kind == DRILL_ORDER) {
        review_wrong_line(review, drill);
    }
}

static void review_place(struct review *review, struct drills drills, size_t index,
                         const char *text) {
    const struct drill *drill = &drills.items[index];
    const char *path = drill_path(review->lesson, drill->name);
    if (index > 0 && drills.items[index - 1].step == drill->step) {
        complain(review, "%s: %s is step %d too.", path, drills.items[index - 1].name, drill->step);
    }
    if (text != NULL && !text_has(text, format("`%s`", drill->name))) {
        complain(review, "%s: the lesson's text never names the drill `%s`.", path, drill->name);
    }
    const struct exercises lessons = review->reviewer->course->lessons;
    for (size_t i = 0; i < lessons.count; i++) {
        if (lessons.items[i] != review->lesson &&
            is_file(drill_path(lessons.items[i], drill->name))) {
            complain(review, "%s: lesson %s has a drill of the same name.", path,
                     exercise_label(lessons.items[i]));
        }
    }
}

void review_drills(struct review *review) {
    struct drills drills;
    struct error error;
    if (!drills_read(review->lesson, &drills, &error)) {
        complain(review, "%s", error.message);
        return;
    }
    const char *text = review_read(review, exercise_path(review->lesson, FOLDER_TEXT, "README.md"));
    for (size_t i = 0; i < drills.count; i++) {
        const struct drill *drill = &drills.items[i];
        const char *path = drill_path(review->lesson, drill->name);
        review_place(review, drills, i, text);
        review_code_vocabulary(review, path, &drill->program);
        review_answer(review, drill, path);
        review_question(review, drill, path);
    }
}
