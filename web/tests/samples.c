// Prints the native verdict on every solution, skeleton, named mistake and drill,
// as a line of JSON each, for verdicts.test.ts to hold the browser to. It takes
// LESSONS=, CC= and JOBS= as the grader does.
#include <stdio.h>
#include <stdlib.h>

#include "author/mistakes.h"
#include "base/json.h"
#include "check/drill_check.h"
#include "commands/session.h"
#include "course/drill_copy.h"
#include "explain/story.h"
#include "process/jobs.h"

struct survey {
    struct session session;
    struct exercises exercises;
    bool has_failed;
};

static json_t *by_path(struct sources files) {
    json_t *object = json_object();
    for (size_t i = 0; i < files.count; i++) {
        json_object_set_new(object, files.items[i].path, json_string(files.items[i].text));
    }
    return object;
}

static json_t *tasks_of(const struct verdict *verdict) {
    json_t *tasks = json_array();
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        json_array_append_new(
            tasks, json_pack("{ss sb ss*}", "id", task->id, "passed", task->passed, "cause",
                             task->passed ? NULL : cause_name(task->failure.cause)));
    }
    return tasks;
}

// As in `make grade`, a fault of the machine gets one more try.
static struct verdict native_verdict(const struct checker *checker, const struct exercise *exercise,
                                     struct sources files) {
    const struct verdict verdict = check_sources(checker, exercise, files);
    if (verdict.status != STATUS_GRADER_ERROR) {
        return verdict;
    }
    fprintf(stderr, "Trying %s again: %s\n", exercise->id, verdict.message);
    return check_sources(checker, exercise, files);
}

// One that a hidden test has failed is left out, as the site has no such test.
static void add_sample(struct buffer *lines, const struct session *session,
                       const struct exercise *exercise, const char *label, struct sources files) {
    const struct verdict verdict = native_verdict(&session->checker, exercise, files);
    for (size_t i = 0; i < verdict.tasks.count; i++) {
        if (!verdict.tasks.items[i].passed && verdict.tasks.items[i].failure.is_hidden) {
            return;
        }
    }
    const struct task_verdict *failed = verdict_first_failure(&verdict);
    const struct story story =
        verdict.status == STATUS_PASSED
            ? (struct story){0}
            : story_of_verdict(&session->adviser, answer_of_files(exercise, files, ""), &verdict);
    json_t *sample = json_pack(
        "{ss sb ss so ss so sb ss* ss* si}", "name", exercise->id, "isDrill",
        exercise->kind == EXERCISE_DRILL, "label", label, "files", by_path(files), "status",
        status_name(verdict.status), "tasks", tasks_of(&verdict), "tidy", verdict.is_formatted,
        "headline", story.headline, "card", story.card == NULL ? NULL : story.card->name, "line",
        failed == NULL ? 0 : finding_place(&failed->failure.finding).line);
    buffer_printf(lines, "%s\n", text_replace(json_to_text(sample), "\n", ""));
}

static void add_text(struct buffer *lines, const struct session *session,
                     const struct exercise *exercise, const char *label, const char *text) {
    add_sample(lines, session, exercise, label, sources_of(exercise_starter_path(exercise), text));
}

static bool add_mistakes(struct buffer *lines, const struct session *session,
                         const struct exercise *lesson, struct error *error) {
    struct cards mistakes;
    const char *solution = exercise_solution(lesson, error);
    if (solution == NULL || !mistakes_read(lesson, &mistakes, error)) {
        return false;
    }
    for (size_t i = 0; i < mistakes.count; i++) {
        const char *source = mistake_apply(&mistakes.items[i], solution, error);
        if (source == NULL) {
            return false;
        }
        add_text(lines, session, lesson, mistakes.items[i].name, source);
    }
    return true;
}

// An untouched drill is not run, so its copy gets a comment more.
static bool add_drills(struct buffer *lines, const struct session *session,
                       const struct exercise *lesson, struct error *error) {
    struct drills drills;
    if (!drills_read(lesson, &drills, error)) {
        return false;
    }
    for (size_t i = 0; i < drills.count; i++) {
        const struct drill *drill = &drills.items[i];
        const struct exercise *exercise = drill_exercise(lesson, drill);
        add_text(lines, session, exercise, "answer", drill_answer(drill));
        if (drill->kind != DRILL_PREDICT) {
            add_text(lines, session, exercise, "question",
                     format("%s// begun\n", drill_copy(drill)));
        }
    }
    return true;
}

static const char *sample_exercise(size_t index, void *context) {
    const struct survey *survey = context;
    const struct session *session = &survey->session;
    const struct exercise *exercise = survey->exercises.items[index];
    struct buffer lines = {0};
    struct sources solution;
    struct sources skeleton;
    struct error error;
    if (!exercise_solution_files(exercise, &solution, &error) ||
        !exercise_skeleton_files(exercise, &skeleton, &error)) {
        return error.message;
    }
    add_sample(&lines, session, exercise, "solution", solution);
    if (skeleton.count > 0) {
        add_sample(&lines, session, exercise, "skeleton", skeleton);
    }
    const bool is_whole =
        exercise->kind != EXERCISE_LESSON || (add_mistakes(&lines, session, exercise, &error) &&
                                              add_drills(&lines, session, exercise, &error));
    return is_whole ? buffer_text(&lines) : error.message;
}

static void print_samples(size_t index, const char *reply, void *context) {
    struct survey *survey = context;
    if (reply != NULL && text_starts(reply, "{")) {
        fputs(reply, stdout);
        fflush(stdout);
    } else {
        fprintf(stderr, "%s: %s\n", survey->exercises.items[index]->id,
                reply == NULL ? "its job died" : reply);
        survey->has_failed = true;
    }
}

static bool run_survey(struct survey *survey, struct error *error) {
    struct session *session = &survey->session;
    if (!session_open(session, error) || !session_open_tools(session, error) ||
        !session_exercises(session, &survey->exercises, error)) {
        return false;
    }
    survey->exercises = exercises_with_uses(survey->exercises);
    const struct batch batch = {survey->exercises.count, session->jobs, sample_exercise,
                                print_samples, survey};
    return jobs_run(&batch, error);
}

int main(int argc, char *argv[]) {
    static struct survey survey;
    for (int i = 1; i < argc; i++) {
        APPEND(survey.session.variables, argv[i]);
    }
    struct error error = {.message = "Interrupted."};
    if (!run_survey(&survey, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return survey.has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
