#include "report/results.h"

#include <string.h>

#include "base/display.h"
#include "base/json.h"
#include "report/messages.h"

enum {
    RESULTS_FORMAT = 1
};

// An unknown score is null, so that nothing can take it for a 0.
static void put_score(json_t *object, bool is_known, double score, int max) {
    json_object_set_new(object, "score", json_null());
    if (is_known) {
        json_put_number(object, "score", score);
    }
    json_put_number(object, "max", max);
}

static void put_explanation(json_t *object, const char *id) {
    if (id != NULL) {
        json_put_text(object, "explanation", id);
    }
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
        put_explanation(object, explanation_id(grades, answer, verdict, result));
        if (line > 0) {
            json_put_number(object, "line", line);
        }
    }
    return object;
}

static json_t *lesson_json(const struct grades *grades, const struct paper *paper, size_t index) {
    const struct exercise *exercise = grades->exercises.items[index];
    const struct verdict *verdict = &paper->verdicts[index];
    const struct answer answer = paper->answers[index];
    json_t *object =
        json_pack("{ss ss}", "id", exercise->id, "status", status_name(verdict->status));
    put_score(object, verdict->status != STATUS_GRADER_ERROR, paper->student->marks[index].score,
              exercise->weight);
    if (is_extra_credit(grades->checker->course, grades->exercises, exercise)) {
        json_object_set_new(object, "extra_credit", json_true());
    }
    json_object_set_new(object, "formatted", json_boolean(verdict->is_formatted));
    if (verdict->tasks.count > 0) {
        json_object_set_new(object, "checked_for_unset_values",
                            json_boolean(verdict->unset_check.state == UNSET_CHECKED));
    }
    json_put_text(object, "file", answer.files.count == 0 ? NULL : answer.origin);
    json_put_text(object, "message", verdict_message(grades, answer, verdict));
    put_explanation(object, explanation_id(grades, answer, verdict, NULL));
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
    json_put_text(object, "roster_id", student->person == NULL ? NULL : student->person->id);
    put_score(object, student_is_graded(grades, student), student_score(grades, student),
              grades_max(grades));
    json_object_set_new(object, "late", json_boolean(student_is_late(student)));
    json_put_text(object, "submitted", student_submitted(student));
    json_put_text(object, "feedback", student->page);
    json_object_set_new(object, "notes", strings_json(student_remarks(grades, student)));
    const struct paper paper = student_paper(grades, student);
    json_t *exercises = json_array();
    for (size_t i = 0; i < grades->exercises.count; i++) {
        json_array_append_new(exercises, lesson_json(grades, &paper, i));
    }
    json_object_set_new(object, "lessons", exercises);
    return object;
}

void results_print(FILE *file, const struct grades *grades) {
    const struct checker *checker = grades->checker;
    const char *frame = json_to_text(
        json_pack("{si ss si ss so so s[]}", "format", RESULTS_FORMAT, "compiler",
                  printable(checker->toolchain.version), "seed", checker->rules.seed, "sandbox",
                  checker->sandbox == NULL ? "off" : sandbox_name(checker->sandbox->kind), "doubts",
                  strings_json(grades_doubts(grades)), "unplaced",
                  strings_json(grades->class->unplaced), "students"));
    const char *end_of_students = strrchr(frame, ']');
    fwrite(frame, 1, (size_t)(end_of_students - frame), file);
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct region region = region_open();
        const char *student =
            text_trim(json_to_text(student_json(grades, &grades->students.items[i])));
        fprintf(file, "%s\n    %s", i == 0 ? "" : ",", text_replace(student, "\n", "\n    "));
        region_release(region);
    }
    fprintf(file, "\n  %s", end_of_students);
}
