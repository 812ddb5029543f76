#include "core/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "blocks.h"
#include "chance.h"
#include "console.h"
#include "core/io_cases.h"

// Its address is null unless the tests define it. A default defined here would
// not do: the compiler would trust that constant over theirs.
#pragma weak kept_blocks_are_leaks

bool task_is_wanted(const char *task) {
    const char *only = getenv(ENV_ONLY_TASK);
    return only == NULL || strcmp(only, task) == 0;
}

void test_begin(const struct test_label *label) {
    system_open_test(label);
    io_cases_give_data();
    snprintf(record->file, sizeof record->file, "%s", label->file);
    snprintf(record->task, sizeof record->task, "%s", label->task);
    snprintf(record->test, sizeof record->test, "%s", label->name);
    record->line = label->line;
    chance_seed(system_setting(ENV_SEED), record->test);
    console_forbid_input();
}

void test_end(void) {
    // What remains is about the whole test, not about its last case.
    record->title[0] = record->shown[0] = '\0';
    if (&kept_blocks_are_leaks != NULL && kept_blocks_are_leaks) {
        system_check_kept_blocks();
    }
    system_close_test();
}

void test_fail(const char *evidence) {
    if (!outcome_is_failure(record->outcome)) {
        snprintf(record->evidence, sizeof record->evidence, "%s",
                 evidence == NULL ? "An assertion failed." : evidence);
    }
    system_fail_test();
}
