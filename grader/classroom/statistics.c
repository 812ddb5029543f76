#include "classroom/statistics.h"

#include <stdlib.h>

#include "base/display.h"
#include "base/json.h"

enum {
    COMMON_FAILURES = 10,
    FAILURE_WIDTH = 90
};

static bool counts(const struct grades *grades, const struct student *student) {
    return student->submission != NULL && student_is_graded(grades, student);
}

static int compare_scores(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

struct score_figures score_figures(const struct grades *grades) {
    struct score_figures figures = {0};
    double *scores = allocate(grades->students.count * sizeof *scores);
    const int max = grades_max(grades);
    double sum = 0;
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        figures.late += student->submission != NULL && student_is_late(student);
        if (counts(grades, student)) {
            const double score = student_score(grades, student);
            const size_t bin = max == 0 ? 0 : (size_t)(score * SCORE_BINS / max);
            figures.bins[bin < SCORE_BINS ? bin : SCORE_BINS - 1]++;
            scores[figures.count++] = score;
            sum += score;
        }
    }
    if (figures.count > 0) {
        qsort(scores, figures.count, sizeof *scores, compare_scores);
        figures.mean = sum / (double)figures.count;
        figures.median = (scores[(figures.count - 1) / 2] + scores[figures.count / 2]) / 2;
    }
    return figures;
}

// A JSON object serves as a hash table that outlives each student's region. A key is
// "exercise task cause what", the first three as numbers, with task 0 for the compiler.
// Its value lists students' places.
static void tally(json_t *tallies, size_t student, size_t exercise, size_t task, enum cause cause,
                  const char *what) {
    const char *key = format("%zu %zu %d %s", exercise, task, (int)cause,
                             text_clip(printable_line(what), FAILURE_WIDTH));
    if (json_object_get(tallies, key) == NULL) {
        json_object_set_new(tallies, key, json_array());
    }
    json_array_append_new(json_object_get(tallies, key), json_integer((json_int_t)student));
}

static void count_paper(const struct grades *grades, size_t student, struct task_figure figures[],
                        json_t *tallies) {
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        const struct verdict verdict = student_verdict(grades, &grades->students.items[student], i);
        if (verdict.status == STATUS_COMPILE_ERROR) {
            tally(tallies, student, i, 0, CAUSE_COUNT, verdict.message);
        }
        for (size_t j = 0; j < exercise->tasks.count; j++, figures++) {
            const struct task_verdict *task = verdict_task(&verdict, exercise->tasks.items[j].id);
            figures->passed += task != NULL && task->passed;
            if (task != NULL && !task->passed) {
                tally(tallies, student, i, j + 1, task->failure.cause, task->failure.title);
            }
        }
    }
}

static struct common_failure tallied_failure(const struct grades *grades, const char *key,
                                             const json_t *places) {
    char *rest = NULL;
    struct common_failure failure = {.exercise = grades->exercises.items[strtoul(key, &rest, 0)]};
    const size_t task = strtoul(rest, &rest, 0);
    failure.task = task == 0 ? NULL : failure.exercise->tasks.items[task - 1].id;
    failure.cause = (enum cause)strtoul(rest, &rest, 0);
    failure.what = text_trim(rest);
    for (size_t i = 0; i < json_array_size(places); i++) {
        APPEND(failure.students,
               &grades->students.items[json_integer_value(json_array_get(places, i))]);
    }
    return failure;
}

static const char *commonest(json_t *tallies) {
    const char *best = NULL;
    size_t most = 0;
    for (void *at = json_object_iter(tallies); at != NULL;
         at = json_object_iter_next(tallies, at)) {
        if (json_array_size(json_object_iter_value(at)) > most) {
            most = json_array_size(json_object_iter_value(at));
            best = json_object_iter_key(at);
        }
    }
    return best == NULL ? NULL : format("%s", best);
}

struct task_figures task_figures(const struct grades *grades) {
    struct task_figures figures = {0};
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const struct exercise *exercise = grades->exercises.items[i];
        for (size_t j = 0; j < exercise->tasks.count; j++) {
            APPEND(figures.tasks, (struct task_figure){exercise, &exercise->tasks.items[j], 0});
        }
    }
    json_t *tallies = json_object();
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct region region = region_open();
        if (counts(grades, &grades->students.items[i])) {
            count_paper(grades, i, figures.tasks.items, tallies);
        }
        region_release(region);
    }
    for (const char *key;
         figures.failures.count < COMMON_FAILURES && (key = commonest(tallies)) != NULL;) {
        APPEND(figures.failures, tallied_failure(grades, key, json_object_get(tallies, key)));
        json_object_del(tallies, key);
    }
    json_decref(tallies);
    return figures;
}
