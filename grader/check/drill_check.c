#include "check/drill_check.h"

#include "base/path.h"
#include "course/drill_copy.h"
#include "course/solution.h"

static const char TASK[] = "output";

static struct io_case case_of(struct drill_run run, size_t number) {
    return (struct io_case){
        .name = format("run_%zu", number),
        .task = TASK,
        .title = format("run %zu", number),
        .input = run.input,
        .output = run.output,
        .checks_status = true,
    };
}

const struct exercise *drill_exercise(const struct exercise *lesson, const struct drill *drill) {
    struct exercise *exercise = allocate(sizeof *exercise);
    *exercise = exercise_in_folder(EXERCISE_DRILL, drill->name,
                                   path_folder(drill_copy_path(lesson, drill->name)));
    exercise->folders[FOLDER_TEXT] = path_folder(drill_path(lesson, drill->name));
    exercise->folders[FOLDER_TESTS] = NULL;
    exercise->title = drill->title;
    exercise->cpu_seconds = lesson->cpu_seconds;
    APPEND(exercise->tasks, (struct task){TASK, 1});
    for (size_t i = 0; i < drill->runs.count; i++) {
        APPEND(exercise->cases, case_of(drill->runs.items[i], i + 1));
    }
    return exercise;
}

struct verdict drill_check_program(const struct checker *checker, const struct exercise *exercise,
                                   const char *program) {
    return check_files(checker, exercise, sources_of(exercise_starter_path(exercise), program),
                       (struct modules){0});
}

struct answer drill_in_starter(const struct exercise *lesson, const struct drill *drill) {
    return work_in_starter(exercise_and_uses(drill_exercise(lesson, drill))).items[0];
}

static enum status status_of(struct prediction prediction) {
    if (prediction.outcome == PREDICTION_EMPTY) {
        return STATUS_NOT_STARTED;
    }
    return prediction.outcome == PREDICTION_RIGHT ? STATUS_PASSED : STATUS_FAILED;
}

struct drill_standing drill_check(const struct checker *checker, const struct exercise *lesson,
                                  const struct drill *drill) {
    struct drill_standing standing = {.drill = *drill, .answer = drill_in_starter(lesson, drill)};
    const char *copy = answer_text(standing.answer);
    if (copy == NULL) {
        standing.verdict = verdict_of(standing.answer.status, standing.answer.message);
    } else if (drill->kind == DRILL_PREDICT) {
        standing.prediction = prediction_judge_copy(drill, copy);
        standing.verdict.status = status_of(standing.prediction);
    } else if (is_untouched(copy, drill_copy(drill))) {
        standing.verdict = verdict_of(STATUS_NOT_STARTED, "The file is as it was made.");
    } else {
        standing.verdict = drill_check_program(checker, standing.answer.exercise, copy);
    }
    return standing;
}
