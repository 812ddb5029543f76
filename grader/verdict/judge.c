#include "verdict/judge.h"

#include <signal.h>
#include <string.h>

#include "base/display.h"
#include "base/suggest.h"
#include "runner/order.h"
#include "verdict/report.h"

// The one line that the sanitizer prints among the learner's own.
static const char SIGNAL_NOTICE[] = "AddressSanitizer:DEADLYSIGNAL\n";

static bool check_roll(const struct exercise *exercise, const struct trial *trial,
                       struct error *error) {
    const struct strings tasks = exercise_task_ids(exercise);
    struct strings suites = {0};
    for (size_t i = 0; i < trial->roll.count; i++) {
        const char *suite = trial->roll.items[i].task;
        if (!strings_have(tasks, suite)) {
            return fail(error, "%s has tests for %s, which is not a task in lesson.ini.%s",
                        exercise_path(exercise, FOLDER_TESTS, ""), suite, suggestion(suite, tasks));
        }
        APPEND(suites, suite);
    }
    for (size_t i = 0; i < tasks.count; i++) {
        if (!strings_have(suites, tasks.items[i])) {
            return fail(error, "%s has no test for the task %s.",
                        exercise_path(exercise, FOLDER_TESTS, ""), tasks.items[i]);
        }
    }
    return true;
}

bool judge_machine(const struct test_result *result, struct error *error) {
    if (result->record.outcome == OUTCOME_HARNESS_FAULT) {
        return fail(error, "The test harness %s.", printable_line(result->record.stop.name));
    }
    const char *cure = report_machine_fault(result->report);
    return cure == NULL || fail(error, "%s", cure);
}

static int fatal_signal(const struct trial *trial, const struct test_record *record) {
    for (size_t i = 0; i < trial->roll.count && record->signal == 0; i++) {
        const struct roll_entry *entry = &trial->roll.items[i];
        if (text_equal(entry->task, record->task) && text_equal(entry->test, record->test) &&
            entry->signal != 0) {
            return entry->signal;
        }
    }
    return record->signal;
}

// For a test that ended without a word from the guard.
static bool explain_silence(const struct exercise *exercise, const struct trial *trial,
                            const struct test_result *result, struct finding *finding,
                            struct error *error) {
    const int signal_number = fatal_signal(trial, &result->record);
    const char *undefined = report_undefined_symbol(result->errors);
    if (signal_number == SIGKILL && trial->seconds < exercise->cpu_seconds) {
        return fail(error, "A test was killed before any limit was near. The machine may have "
                           "run out of memory.");
    }
    if (signal_number == SIGKILL || signal_number == SIGXCPU) {
        *finding = (struct finding){.kind = FINDING_TIMEOUT, .limit = exercise->cpu_seconds};
    } else if (signal_number != 0) {
        *finding = (struct finding){.kind = FINDING_SIGNAL, .name = strsignal(signal_number)};
    } else if (undefined != NULL) {
        *finding = (struct finding){.kind = FINDING_UNDEFINED_FUNCTION, .name = undefined};
    } else {
        *finding = (struct finding){.kind = FINDING_EARLY_END};
    }
    return true;
}

struct failure judge_failure(const struct test_record *record, struct finding finding) {
    return (struct failure){
        .cause = finding_cause(finding.kind),
        .finding = finding,
        .test = printable_line(record->test),
        .case_number = record->case_number,
        .is_hidden = is_hidden_file(record->file),
        .title = printable_line(record->title[0] != '\0' ? record->title
                                                         : text_replace(record->test, "_", " ")),
        .shown = printable(record->shown),
        .evidence = printable(record->evidence),
        .tip = printable_line(record->tip),
        .printed = printable(text_replace(record->printed, SIGNAL_NOTICE, "")),

    };
}

static bool find_reason(const struct exercise *exercise, const struct trial *trial,
                        const struct test_result *result, struct finding *finding,
                        struct error *error) {
    const struct test_record *record = &result->record;
    const struct stop *stop = &record->stop;
    if (record->outcome == OUTCOME_WRONG_ANSWER) {
        *finding = (struct finding){.kind = FINDING_NONE};
        return true;
    }
    if (record->outcome == OUTCOME_SANITIZER) {
        *finding = report_finding(result->report);
        finding->limit = finding->kind == FINDING_MEMORY_LIMIT ? trial->memory_mb : 0;
        return finding->kind != FINDING_NONE ||
               fail(error, "A sanitizer stopped a test without a finding:\n%s", result->report);
    }
    if (record->outcome == OUTCOME_STOPPED && (size_t)stop->kind < FINDING_COUNT) {
        *finding =
            (struct finding){.kind = stop->kind,
                             .limit = stop->limit,
                             .name = stop->name[0] == '\0' ? NULL : printable_line(stop->name),
                             .is_after_end_of_input = stop->is_after_end_of_input != 0};
        return true;
    }
    return explain_silence(exercise, trial, result, finding, error);
}

static bool judge_task(const struct exercise *exercise, const struct trial *trial,
                       struct task_verdict *task, bool *may_vary, struct error *error) {
    task->passed = trial_passed(trial, task->id);
    if (task->passed) {
        return true;
    }
    const struct test_result *result = trial_first_failure(trial, task->id);
    if (result == NULL) {
        return fail(error, "A test of %s left no record of why it failed. %s", task->id,
                    text_trim(trial->errors));
    }
    task->failure = judge_failure(&result->record, (struct finding){0});
    struct finding *finding = &task->failure.finding;
    if (!judge_machine(result, error) || !find_reason(exercise, trial, result, finding, error)) {
        return false;
    }
    task->failure.cause = finding_cause(finding->kind);
    *may_vary =
        *may_vary || finding->kind == FINDING_STALL || result->record.outcome == OUTCOME_RUNNING;
    return true;
}

bool judge_trial(const struct exercise *exercise, const struct trial *trial,
                 struct verdict *verdict, struct error *error) {
    if (!check_roll(exercise, trial, error)) {
        return false;
    }
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        struct task_verdict task = {.id = exercise->tasks.items[i].id};
        if (!judge_task(exercise, trial, &task, &verdict->may_vary, error)) {
            return false;
        }
        APPEND(verdict->tasks, task);
    }
    verdict->status = verdict_first_failure(verdict) == NULL ? STATUS_PASSED : STATUS_FAILED;
    return true;
}

bool judge_briefly(const struct exercise *exercise, const struct trial *trial,
                   struct verdict *verdict, struct error *error) {
    const struct test_result *result = trial_first_failure(trial, NULL);
    if (result != NULL) {
        verdict->status = STATUS_FAILED;
        return judge_machine(result, error);
    }
    for (size_t i = 0; i < exercise->tasks.count; i++) {
        if (!trial_passed(trial, exercise->tasks.items[i].id)) {
            return fail(error, "A test left no record of why it failed. %s", trial->errors);
        }
    }
    verdict->status = STATUS_PASSED;
    return true;
}
