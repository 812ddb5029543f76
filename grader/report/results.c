#include "report/results.h"

#include <math.h>

#include "base/encoding.h"
#include "base/json.h"
#include "report/messages.h"

enum {
    RESULTS_FORMAT = 1
};

static const double SMALLEST_CHANGE = 0.005;

// An unknown score is null, so that nothing can take it for a 0.
static void put_score(json_t *object, bool is_known, double score, int max) {
    json_object_set_new(object, "score", json_null());
    if (is_known) {
        json_put_number(object, "score", score);
    }
    json_put_number(object, "max", max);
}

static json_t *task_json(const struct grades *grades, struct answer answer,
                         const struct verdict *verdict, const struct task *task) {
    const struct task_verdict *result = verdict_task(verdict, task->id);
    json_t *object = json_pack("{ss sb si}", "id", task->id, "passed",
                               result != NULL && result->passed, "points", task->points);
    if (result != NULL && !result->passed) {
        const int line = finding_place(&result->failure.finding).line;
        json_put_text(object, "cause", cause_name(result->failure.cause));
        json_put_text(object, "message", task_message(grades, answer, verdict, result, false));
        if (line > 0) {
            json_put_number(object, "line", line);
        }
    }
    return object;
}

static json_t *lesson_json(const struct grades *grades, const struct student *student,
                           size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    const struct verdict *verdict = &student->verdicts[index];
    const struct answer answer = student_answer(grades, student, index);
    json_t *object =
        json_pack("{ss ss}", "id", exercise->id, "status", status_name(verdict->status));
    put_score(object, verdict->status != STATUS_GRADER_ERROR,
              student_exercise_score(grades, student, index), exercise->weight);
    json_object_set_new(object, "formatted", json_boolean(verdict->is_formatted));
    json_put_text(object, "file", answer.files.count == 0 ? NULL : answer.origin);
    json_put_text(object, "message", verdict_message(grades, answer, verdict));
    json_t *tasks = json_array();
    for (size_t i = 0; i < exercise->tasks.count && verdict->status != STATUS_GRADER_ERROR; i++) {
        json_array_append_new(tasks, task_json(grades, answer, verdict, &exercise->tasks.items[i]));
    }
    json_object_set_new(object, "tasks", tasks);
    return object;
}

static json_t *strings_json(struct strings strings) {
    json_t *array = json_array();
    for (size_t i = 0; i < strings.count; i++) {
        json_array_append_new(array, json_string(printable(strings.items[i])));
    }
    return array;
}

static json_t *student_json(const struct grades *grades, const struct student *student) {
    json_t *object = json_object();
    json_put_text(object, "id", student->id);
    json_put_text(object, "name", student->name);
    put_score(object, student_is_graded(grades, student), student_score(grades, student),
              grades_max(grades));
    json_object_set_new(object, "late", json_boolean(student_is_late(student)));
    json_put_text(object, "submitted", student->submission ? student->submission->submitted : NULL);
    json_put_text(object, "feedback", student->page);
    json_object_set_new(object, "notes", strings_json(student_remarks(grades, student)));
    json_t *exercises = json_array();
    for (size_t i = 0; i < grades->exercises.count; i++) {
        json_array_append_new(exercises, lesson_json(grades, student, i));
    }
    json_object_set_new(object, "lessons", exercises);
    return object;
}

const char *results_json(const struct grades *grades) {
    const struct checker *checker = grades->checker;
    json_t *students = json_array();
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct region region = region_open();
        json_array_append_new(students, student_json(grades, &grades->students.items[i]));
        region_release(region);
    }
    return json_to_text(
        json_pack("{si ss si ss so so}", "format", RESULTS_FORMAT, "compiler",
                  printable(checker->toolchain.version), "seed", checker->rules.seed, "sandbox",
                  checker->sandbox == NULL ? "off" : sandbox_name(checker->sandbox->kind),
                  "unplaced", strings_json(grades->class->unplaced), "students", students));
}

// The members of an array, as an object keyed by their ids.
static json_t *by_id(const json_t *array) {
    json_t *index = json_object();
    for (size_t i = 0; i < json_array_size(array); i++) {
        json_t *item = json_array_get(array, i);
        const char *id = json_string_value(json_object_get(item, "id"));
        if (id != NULL) {
            json_object_set(index, id, item);
        }
    }
    return index;
}

static void add_changes(const struct grades *grades, const struct student *student,
                        const json_t *before, struct strings *changes) {
    json_t *exercises = by_id(json_object_get(before, "lessons"));
    for (size_t i = 0; i < grades->exercises.count; i++) {
        const char *slug = grades->exercises.items[i]->id;
        const json_t *old = json_object_get(json_object_get(exercises, slug), "score");
        const double score = student_exercise_score(grades, student, i);
        if (json_is_number(old) && student->verdicts[i].status != STATUS_GRADER_ERROR &&
            fabs(json_number_value(old) - score) > SMALLEST_CHANGE) {
            APPEND(*changes, format("%s, %s: %s → %s", student->name, slug,
                                    score_text(json_number_value(old)), score_text(score)));
        }
    }
    json_decref(exercises);
}

struct strings results_changes(const struct grades *grades, const char *path) {
    json_t *earlier = json_load_file(path, 0, NULL);
    json_t *students = by_id(json_object_get(earlier, "students"));
    struct strings changes = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        add_changes(grades, student, json_object_get(students, printable(student->id)), &changes);
    }
    json_decref(students);
    json_decref(earlier);
    return changes;
}
