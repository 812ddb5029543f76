#include "check/replay.h"

#include "base/display.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/recording.h"
#include "runner/order.h"
#include "verdict/sight.h"
#include "verdict/trace_unset.h"

enum {
    MS_IN_SECOND = 1000,
    // A test that has run out of time is well into its loop by then.
    ENDLESS_CPU_MS = 250,
    SPARE_SECONDS = 3, // for the recording itself
    MOST_REPLAYS = 6, // for one verdict
};

static const struct exercise *without_hidden_cases(const struct exercise *exercise) {
    struct exercise *copy = allocate(sizeof *copy);
    *copy = *exercise;
    copy->cases = (struct io_cases){0};
    for (size_t i = 0; i < exercise->cases.count; i++) {
        if (!exercise->cases.items[i].is_hidden) {
            APPEND(copy->cases, exercise->cases.items[i]);
        }
    }
    return copy;
}

// The caller removes the workshop's folder, unless it is NULL.
static bool prepare(struct checked_work *work, struct error *error) {
    struct kit *kit = allocate(sizeof *kit);
    *kit = *work->kit;
    kit->exercise = without_hidden_cases(kit->exercise);
    kit->is_traced = true;
    work->kit = kit;
    work->rules.runner = RUNNER_DIRECT;
    work->workshop.folder = scratch_make(error);
    const struct workshop *workshop = &work->workshop;
    struct module module;
    struct build build;
    return workshop->folder != NULL &&
           kit_stage_learner(workshop, kit, work->files, &module, error) &&
           kit_stage(workshop, kit, RUNNER_DIRECT, error) && recording_stage(workshop, error) &&
           kit_build_learner(workshop, kit, &module, &build, error) &&
           (build.result == BUILD_DONE || fail(error, "The file could not be built for a trace."));
}

static bool record_case(const struct checked_work *work, const char *task,
                        const struct failure *failure, struct trace *trace, struct error *error) {
    const struct workshop *workshop = &work->workshop;
    const struct exercise *exercise = work->kit->exercise;
    const int seconds = exercise->cpu_seconds + SPARE_SECONDS;
    // A program that is started for the case has nothing to wait for. A leak is
    // found at the end of a test, and may come from any of its cases.
    const bool is_whole = exercise_has_only_cases(exercise) || failure->cause == CAUSE_LEAK;
    const struct recording recording = {
        .files = followed_files(work->files),
        .case_number = is_whole ? TRACE_WHOLE_RUN : failure->case_number,
        .cpu_ms =
            failure->cause == CAUSE_TIMEOUT ? ENDLESS_CPU_MS : exercise->cpu_seconds * MS_IN_SECOND,
    };
    struct command command;
    if (!trial_command(workshop, exercise, work->rules, &command, error)) {
        return false;
    }
    // A test that is run by itself has none of the guard's limits.
    command.cpu_seconds = seconds;
    command.wall_seconds = seconds * workshop->limits->wall_factor;
    APPEND(command.variables, format(ENV_DEBUG_TEST "=%s/%s", task, failure->test));
    recording_ask(workshop, recording, &command);
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    *trace = recording_read(workshop, recording);
    const enum finding_kind kind = failure->finding.kind;
    if (kind == FINDING_UNSET_VARIABLE || kind == FINDING_UNSET_BLOCK) {
        trace_end_at_unset(trace, failure->finding.fault);
    }
    return true;
}

// A verdict does not name the tests that passed, so they are run once more.
static bool find_first_case(const struct checked_work *work, const char *task,
                            struct failure *first, struct error *error) {
    struct trial trial;
    if (!trial_run(&work->workshop, work->kit->exercise, work->rules, &trial, error)) {
        return false;
    }
    const struct test_record *found = NULL;
    for (size_t i = 0; i < trial.results.count; i++) {
        const struct test_record *record = &trial.results.items[i]->record;
        if (text_equal(record->task, task) && !is_hidden_file(record->file) &&
            (found == NULL ||
             is_written_before(record->file, record->line, found->file, found->line))) {
            found = record;
        }
    }
    if (found == NULL) {
        return fail(error, "All the tests of %s are hidden, so none can be traced.", task);
    }
    const char *test = printable_line(found->test);
    *first = (struct failure){
        .test = test, .case_number = found->case_number > 0, .title = text_replace(test, "_", " ")};
    return true;
}

bool replay_task(struct checked_work work, const struct task_verdict *task, struct trace *trace,
                 const char **title, struct error *error) {
    struct failure failure = task->failure;
    if (!task->passed && failure.is_hidden) {
        return fail(error, "%s fails a hidden test, which cannot be traced.", task->id);
    }
    const bool succeeded = prepare(&work, error) &&
                           (!task->passed || find_first_case(&work, task->id, &failure, error)) &&
                           record_case(&work, task->id, &failure, trace, error);
    if (work.workshop.folder != NULL) {
        tree_remove(work.workshop.folder);
    }
    *title = failure.title;
    return succeeded;
}

void replay_for_values(struct checked_work work, struct verdict *verdict) {
    struct error ignored;
    work.workshop.folder = NULL;
    int replays = 0;
    for (size_t i = 0; i < verdict->tasks.count && replays < MOST_REPLAYS; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        if (task->passed || !failure_wants_values(&task->failure)) {
            continue;
        }
        struct trace trace;
        if ((replays++ == 0 && !prepare(&work, &ignored)) ||
            !record_case(&work, task->id, &task->failure, &trace, &ignored)) {
            break;
        }
        task->failure.sighting = trace_sighting(&trace, &task->failure.finding);
    }
    if (work.workshop.folder != NULL) {
        tree_remove(work.workshop.folder);
    }
}
