#include "check/judge.h"

#include <signal.h>
#include <string.h>

#include "base/encoding.h"
#include "base/pattern.h"
#include "base/suggest.h"
#include "check/finding.h"
#include "runner/order.h"

static const enum cause CAUSE_OF[] = {
    [OUTCOME_WRONG_ANSWER] = CAUSE_WRONG_ANSWER,
    [OUTCOME_CRASH] = CAUSE_CRASH,
    [OUTCOME_LEAK] = CAUSE_LEAK,
    [OUTCOME_TIMEOUT] = CAUSE_TIMEOUT,
    [OUTCOME_STALLED] = CAUSE_TIMEOUT,
    [OUTCOME_EXITED] = CAUSE_EXITED,
    [OUTCOME_LIMIT] = CAUSE_LIMIT,
    [OUTCOME_MISSING_FUNCTION] = CAUSE_MISSING_FUNCTION,
    [OUTCOME_FORBIDDEN_CALL] = CAUSE_FORBIDDEN_CALL,
};

// The one line that the sanitizer prints among the learner's own.
static const char SIGNAL_NOTICE[] = "AddressSanitizer:DEADLYSIGNAL\n";

static bool is_proven(const struct trial *trial, const struct test_record *record) {
    return record->outcome == OUTCOME_PASSED && text_equal(record->token, trial->token);
}

static bool task_passed(const struct trial *trial, const char *task) {
    size_t expected = 0;
    for (size_t i = 0; i < trial->roll.count; i++) {
        if (text_equal(trial->roll.items[i].task, task)) {
            if (!trial->roll.items[i].passed) {
                return false;
            }
            expected++;
        }
    }
    size_t proven = 0;
    for (size_t i = 0; i < trial->results.count; i++) {
        const struct test_record *record = &trial->results.items[i]->record;
        if (text_equal(record->task, task)) {
            if (!is_proven(trial, record)) {
                return false;
            }
            proven++;
        }
    }
    return expected > 0 && proven == expected;
}

// Tests may run side by side, so "first" goes by where they are written.
static const struct test_result *first_failure(const struct trial *trial, const char *task) {
    const struct test_result *first = NULL;
    for (size_t i = 0; i < trial->results.count; i++) {
        const struct test_record *record = &trial->results.items[i]->record;
        if ((task == NULL || text_equal(record->task, task)) && !is_proven(trial, record) &&
            record->outcome != OUTCOME_SKIPPED &&
            (first == NULL || is_written_before(record->file, record->line, first->record.file,
                                                first->record.line))) {
            first = trial->results.items[i];
        }
    }
    return first;
}

static bool check_roll(const struct lesson *lesson, const struct trial *trial,
                       struct error *error) {
    const struct strings tasks = lesson_task_ids(lesson);
    struct strings suites = {0};
    for (size_t i = 0; i < trial->roll.count; i++) {
        const char *suite = trial->roll.items[i].task;
        if (!strings_have(tasks, suite)) {
            return fail(error, "%s has tests for %s, which is not a task in lesson.ini.%s",
                        lesson_path(lesson, "tests", ""), suite, suggestion(suite, tasks));
        }
        APPEND(suites, suite);
    }
    for (size_t i = 0; i < tasks.count; i++) {
        if (!strings_have(suites, tasks.items[i])) {
            return fail(error, "%s has no test for the task %s.", lesson_path(lesson, "tests", ""),
                        tasks.items[i]);
        }
    }
    return true;
}

static bool check_machine(const struct test_result *result, struct error *error) {
    if (result->record.outcome == OUTCOME_HARNESS_FAULT) {
        return fail(error, "The test harness %s.", printable_line(result->record.finding));
    }
    const char *cure = finding_machine_fault(result->report);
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
static bool explain_silence(const struct lesson *lesson, const struct trial *trial,
                            const struct test_result *result, struct failure *failure,
                            struct error *error) {
    const int signal_number = fatal_signal(trial, &result->record);
    struct strings parts;
    if (signal_number == SIGKILL && trial->seconds < lesson->cpu_seconds) {
        return fail(error, "A test was killed before any limit was near. The machine may have "
                           "run out of memory.");
    }
    if (signal_number == SIGKILL || signal_number == SIGXCPU) {
        failure->cause = CAUSE_TIMEOUT;
        failure->finding.words = format("timeout after %d s of CPU", lesson->cpu_seconds);
    } else if (signal_number != 0) {
        failure->cause = CAUSE_CRASH;
        failure->finding.words = format("signal %s", strsignal(signal_number));
    } else if (pattern_match(UNDEFINED_SYMBOL, result->errors, &parts)) {
        failure->cause = CAUSE_MISSING_FUNCTION;
        failure->finding.words = parts.items[0];
    } else {
        failure->cause = CAUSE_EXITED;
        failure->finding.words = "test ended early";
    }
    return true;
}

static struct failure describe(const struct test_record *record) {
    return (struct failure){
        .test = printable_line(record->test),
        .case_number = record->case_number,
        .is_hidden = is_hidden_file(record->file),
        .title = printable_line(record->title[0] != '\0' ? record->title
                                                         : text_replace(record->test, "_", " ")),
        .shown = printable(record->shown),
        .evidence = printable(record->evidence),
        .tip = printable_line(record->tip),
        .printed = printable(text_replace(record->printed, SIGNAL_NOTICE, "")),
        .finding.words = printable_line(record->finding),
    };
}

static bool find_cause(const struct lesson *lesson, const struct trial *trial,
                       const struct test_result *result, struct failure *failure,
                       struct error *error) {
    const enum outcome outcome = result->record.outcome;
    if (outcome == OUTCOME_SANITIZER || (outcome == OUTCOME_LEAK && !*result->record.finding)) {
        failure->finding.words = finding_words(result->report);
        if (failure->finding.words == NULL) {
            return fail(error, "A sanitizer stopped a test without a finding:\n%s", result->report);
        }
        failure->cause = finding_cause(failure->finding.words);
    } else if (outcome_is_failure(outcome) && (size_t)outcome < COUNT(CAUSE_OF)) {
        failure->cause = CAUSE_OF[outcome];
    } else {
        return explain_silence(lesson, trial, result, failure, error);
    }
    return true;
}

static bool judge_task(const struct workshop *workshop, const struct lesson *lesson,
                       const struct trial *trial, struct task_verdict *task, bool *may_vary,
                       struct error *error) {
    task->passed = task_passed(trial, task->id);
    if (task->passed) {
        return true;
    }
    const struct test_result *result = first_failure(trial, task->id);
    if (result == NULL) {
        return fail(error, "A test of %s left no record of why it failed. %s", task->id,
                    text_trim(trial->errors));
    }
    const enum outcome outcome = result->record.outcome;
    *may_vary = *may_vary || outcome == OUTCOME_STALLED || outcome == OUTCOME_RUNNING;
    task->failure = describe(&result->record);
    return check_machine(result, error) &&
           find_cause(lesson, trial, result, &task->failure, error) &&
           finding_locate(workshop, result->report, LEARNER_LIBRARY,
                          STRINGS(lesson_starter_path(lesson)), &task->failure.finding, error);
}

bool judge_trial(const struct workshop *workshop, const struct lesson *lesson,
                 const struct trial *trial, struct verdict *verdict, struct error *error) {
    if (!check_roll(lesson, trial, error)) {
        return false;
    }
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        struct task_verdict task = {.id = lesson->tasks.items[i].id};
        if (!judge_task(workshop, lesson, trial, &task, &verdict->may_vary, error)) {
            return false;
        }
        APPEND(verdict->tasks, task);
    }
    verdict->status = verdict_first_failure(verdict) == NULL ? STATUS_PASSED : STATUS_FAILED;
    return true;
}

bool judge_briefly(const struct lesson *lesson, const struct trial *trial, struct verdict *verdict,
                   struct error *error) {
    const struct test_result *result = first_failure(trial, NULL);
    if (result != NULL) {
        verdict->status = STATUS_FAILED;
        return check_machine(result, error);
    }
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        if (!task_passed(trial, lesson->tasks.items[i].id)) {
            return fail(error, "A test left no record of why it failed. %s", trial->errors);
        }
    }
    verdict->status = STATUS_PASSED;
    return true;
}
