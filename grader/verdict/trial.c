#include "verdict/trial.h"

#include "runner/order.h"

static bool is_proven(const struct trial *trial, const struct test_record *record) {
    return record->outcome == OUTCOME_PASSED && text_equal(record->token, trial->token);
}

bool trial_passed(const struct trial *trial, const char *task) {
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
const struct test_result *trial_first_failure(const struct trial *trial, const char *task) {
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
