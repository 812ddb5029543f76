#include "author/review.h"

#include "base/file.h"
#include "report/layout.h"

const struct lesson_check LESSON_CHECKS[] = {
    {"solution", review_solution},
    {"skeleton", review_skeleton},
    {"steps", review_steps},
    {"mistakes", review_mistakes},
    {"alternatives", review_alternatives},
    {"examples", review_examples},
    {"drills", review_drills},
    {"vocabulary", review_vocabulary},
    {"text", review_text},
    {"files", review_files},
};
const size_t LESSON_CHECK_COUNT = COUNT(LESSON_CHECKS);

struct strings review_lesson(const struct reviewer *reviewer, const struct exercise *lesson,
                             const struct lesson_check *check) {
    struct review review = {.reviewer = reviewer, .lesson = lesson};
    struct error error;
    if (!exercise_read_solution(lesson, &review.solution, &error)) {
        return STRINGS(error.message);
    }
    check->run(&review);
    return review.problems;
}

void complain(struct review *review, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    APPEND(review->problems, format_values(pattern, values));
    va_end(values);
}

const char *review_read(struct review *review, const char *path) {
    struct error error;
    const char *text = file_read_text(path, &error);
    if (text == NULL) {
        complain(review, "%s", error.message);
    }
    return text;
}

const char *review_story(const struct review *review, const char *source,
                         const struct verdict *verdict) {
    const struct answer answer =
        answer_of_text(review->lesson, exercise_starter_path(review->lesson), source);
    const struct adviser *adviser = review->reviewer->adviser;
    const struct story story =
        verdict->status == STATUS_PASSED
            ? story_of_diagnostic(adviser, answer, diagnostics_first(verdict->diagnostics))
            : story_of_verdict(adviser, answer, verdict);
    return story_in_full(&story);
}
