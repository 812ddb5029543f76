#include "judging.h"

#include "verdict/judge.h"
#include "verdict/style_rules.h"
#include "verdict/unset.h"

// Each test has its own instance, so its record is its answer to the roll.
static struct trial trial_of(struct endings endings) {
    struct trial trial = {.token = "", .errors = ""};
    for (size_t i = 0; i < endings.count; i++) {
        const struct test_record *record = &endings.items[i]->record;
        struct test_result *result = allocate(sizeof *result);
        *result = (struct test_result){.record = *record, .report = "", .errors = ""};
        APPEND(trial.results, result);
        APPEND(trial.roll, (struct roll_entry){.task = record->task,
                                               .test = record->test,
                                               .passed = record->outcome == OUTCOME_PASSED});
    }
    return trial;
}

// A task ends at its first failure, so it has at most one. NULL if it has none.
static const struct run_ending *failure_in(struct endings endings, const char *task) {
    for (size_t i = 0; i < endings.count; i++) {
        const struct test_record *record = &endings.items[i]->record;
        if (text_equal(record->task, task) && record->outcome != OUTCOME_PASSED) {
            return endings.items[i];
        }
    }
    return NULL;
}

// Of FINDING_NONE unless the ending shows an unset value that the learner is to blame for.
static struct finding unset_finding(const struct run_ending *ending, struct sources files) {
    struct finding finding = ending == NULL ? (struct finding){0} : ending->finding;
    const struct place stored = finding.freed;
    finding.freed = (struct place){0};
    const bool is_unset = finding.kind == FINDING_UNSET_VARIABLE ||
                          finding.kind == FINDING_UNSET_BLOCK ||
                          finding.kind == FINDING_MISSING_RETURN;
    if (!is_unset || finding_place(&finding).line == 0) {
        return (struct finding){.kind = FINDING_NONE};
    }
    unset_refine(&finding, stored, files);
    return finding;
}

static bool judge_passes(const struct results *results, enum unset_rule rule,
                         const struct exercise *exercise, struct sources files,
                         struct verdict *verdict, struct error *error) {
    const struct trial first = trial_of(results->address);
    const struct trial second = trial_of(results->unset);
    if (!judge_trial(exercise, &first, verdict, error)) {
        return false;
    }
    verdict->unset_check.state = rule == UNSET_OFF ? UNSET_NOT_ASKED : UNSET_CHECKED;
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed) {
            task->failure.finding = failure_in(results->address, task->id)->finding;
        }
        if (rule != UNSET_OFF) {
            const struct unset_trials trials = {rule, &first, &second, files,
                                                &verdict->unset_check};
            unset_judge_task(&trials, unset_finding(failure_in(results->unset, task->id), files),
                             task, verdict);
        }
    }
    return true;
}

static bool is_formatted(const struct results *results, struct sources files) {
    bool agrees = results->formatted.count == files.count;
    for (size_t i = 0; i < files.count && agrees; i++) {
        agrees = layout_agrees(files.items[i].text, results->formatted.items[i]);
    }
    return agrees;
}

struct verdict verdict_on_tests(const struct results *results, enum unset_rule rule,
                                const struct exercise *exercise, struct sources files) {
    struct verdict verdict = {.is_formatted = is_formatted(results, files),
                              .diagnostics = results->diagnostics};
    if (results->was_built) {
        struct error error;
        return judge_passes(results, rule, exercise, files, &verdict, &error)
                   ? verdict
                   : verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    const struct diagnostic *first = diagnostics_first(verdict.diagnostics);
    if (first == NULL || !first->is_error) {
        return verdict_of(
            STATUS_GRADER_ERROR,
            format("The compiler failed without blaming the file:\n%s", results->messages));
    }
    verdict.status = STATUS_COMPILE_ERROR;
    verdict.message = first->message;
    return verdict;
}

// A program that left no ending has written over the memory that it needed for one.
bool failure_of_program(const struct results *results, enum unset_rule rule, struct sources files,
                        struct failure *failure) {
    const struct run_ending *first = failure_in(results->address, "");
    const struct finding unset = unset_finding(failure_in(results->unset, ""), files);
    const bool has_failed = first != NULL || (results->was_built && results->address.count == 0);
    *failure =
        failure_of(first != NULL ? first->finding : (struct finding){.kind = FINDING_WILD_ADDRESS});
    if (rule != UNSET_OFF && unset.kind != FINDING_NONE &&
        (!has_failed || unset_explains(&unset, failure, files))) {
        *failure = failure_of(unset);
        return true;
    }
    return has_failed;
}
