// The `main` of Criterion's runner. Criterion starts a new process, a
// worker, for each test. Only workers load the learner's library, so the
// process that writes the roll never runs a line of learner code.
#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <criterion/internal/ordered-set.h>
#include <criterion/options.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "added_tests.h"
#include "core/test.h"
#include "guard/guard.h"
#include "posix/child.h"
#include "posix/run.h"
#include "runner/nursery.h"
#include "runner/order.h"
#include "runner/worker.h"
#include "words.h"

enum {
    THREAD_STACK_BYTES = 256 * 1024
};

const char THIS_RUNNER[] = RUNNER_FILE;

static struct criterion_test_set *all_tests;

static void write_roll(const struct criterion_global_stats *stats);

// A hook's symbols are named after its line, and Criterion's own hooks have
// lines from about 100 on. So this stays near the top.
ReportHook(POST_ALL)(struct criterion_global_stats *stats) {
    write_roll(stats);
}

static const struct criterion_test *test_in(const struct criterion_ordered_set_node *node) {
    return (const struct criterion_test *)(const void *)(node + 1);
}

static bool runs_before(const struct criterion_test *test, const struct criterion_test *other) {
    return is_written_before(test->data->file_, (int)test->data->line_, other->data->file_,
                             (int)other->data->line_);
}

// Criterion sorts tests by name. Authors put the simplest first.
static void sort_as_written(struct criterion_ordered_set *tests) {
    struct criterion_ordered_set_node *unsorted = tests->first;
    tests->first = NULL;
    while (unsorted != NULL) {
        struct criterion_ordered_set_node *node = unsorted;
        unsorted = node->next;
        struct criterion_ordered_set_node **place = &tests->first;
        while (*place != NULL && runs_before(test_in(*place), test_in(node))) {
            place = &(*place)->next;
        }
        node->next = *place;
        *place = node;
    }
}

static bool is_wanted(const struct criterion_test *test) {
    Dl_info home;
    const bool is_learners =
        dladdr(test->data, &home) != 0 && strstr(home.dli_fname, LEARNER_LIBRARY) != NULL;
    return is_learners == (getenv(ENV_SUBJECT) != NULL) && task_is_wanted(test->category);
}

static void choose_tests(const struct criterion_suite_set *suite) {
    if (suite->tests == NULL) {
        return;
    }
    sort_as_written(suite->tests);
    FOREACH_SET (const struct criterion_test *test, suite->tests) {
        test->data->disabled = test->data->disabled || !is_wanted(test);
        // Criterion's own timeouts count wall-clock time, and can be lost.
        test->data->timeout = 0;
    }
    if (suite->suite.data != NULL) {
        suite->suite.data->timeout = 0;
    }
}

// A parameterized test has a line for each parameter. A test whose worker died
// before it could report has no statistics at all, and must not go unnoticed.
static void call_test(FILE *roll, const struct criterion_global_stats *stats,
                      const struct criterion_test *test) {
    bool has_answered = false;
    for (const struct criterion_suite_stats *suite = stats->suites; suite; suite = suite->next) {
        for (const struct criterion_test_stats *run = suite->tests; run; run = run->next) {
            if (run->test->data == test->data) {
                has_answered = true;
                run_call_roll(roll, test->category, test->name,
                              run->test_status == CR_STATUS_PASSED && !run->crashed, run->signal);
            }
        }
    }
    if (!has_answered) {
        run_call_roll(roll, test->category, test->name, false, 0);
    }
}

static void call_suite(FILE *roll, const struct criterion_global_stats *stats,
                       const struct criterion_suite_set *suite) {
    if (suite->tests == NULL) {
        return;
    }
    FOREACH_SET (const struct criterion_test *test, suite->tests) {
        if (!test->data->disabled) {
            call_test(roll, stats, test);
        }
    }
}

static void write_roll(const struct criterion_global_stats *stats) {
    FILE *roll = run_open_roll();
    FOREACH_SET (const struct criterion_suite_set *suite, all_tests->suites) {
        call_suite(roll, stats, suite);
    }
    run_close_roll(roll);
}

static void register_added_tests(void) {
    const struct added_test *added = NULL;
    for (int number = 1; (added = added_test_numbered(number)) != NULL; number++) {
        struct criterion_test_extra_data *data = kept_memory(sizeof *data);
        data->identifier_ = text("%s/%s", added->task, added->name);
        data->file_ = added->file;
        data->line_ = (unsigned)number;
        criterion_register_test(all_tests, &(struct criterion_test){added->name, added->task,
                                                                    worker_run_added_test, data});
    }
}

// Criterion starts a thread to wait for each worker, and the sanitizer's work
// for a thread grows with its stack. Workers are not affected.
static void shrink_thread_stacks(void) {
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, THREAD_STACK_BYTES);
    pthread_setattr_default_np(&settings);
    pthread_attr_destroy(&settings);
}

// Criterion looks main up by name, to put a worker's in its place.
EXPORTED int main(void) {
    run_begin();
    nursery_start();
    shrink_thread_stacks();
    all_tests = criterion_initialize();
    register_added_tests();
    FOREACH_SET (const struct criterion_suite_set *suite, all_tests->suites) {
        choose_tests(suite);
    }
    criterion_options.jobs = (size_t)guard_setting(ENV_JOBS);
    criterion_options.fail_fast = getenv(ENV_FAIL_FAST) != NULL;
    criterion_options.logging_threshold = CRITERION_LOG_LEVEL_QUIET;
    criterion_run_all_tests(all_tests);
    criterion_finalize(all_tests);
    return EXIT_SUCCESS; // the run is complete; the roll says how it went
}
