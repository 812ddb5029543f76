// Puts every Criterion test under the guard, with nothing to remember for
// whoever writes it. The Test macro calls Criterion to set up, run and tear
// down; the linker sends those calls through the wrappers here.
#include "runner/worker.h"

#include <criterion/criterion.h>
#include <criterion/new/assert.h>

#include "added_tests.h"
#include "core/test.h"
#include "guard/heap.h"

void __real_criterion_internal_test_setup(void);
void __real_criterion_internal_test_main(void (*body)(void));
void __real_criterion_internal_test_teardown(void);
void __real_cri_asserts_passed_incr(void);
EXPORTED void __wrap_criterion_internal_test_setup(void);
EXPORTED void __wrap_criterion_internal_test_main(void (*body)(void));
EXPORTED void __wrap_criterion_internal_test_teardown(void);
EXPORTED void __wrap_criterion_send_assert(const struct criterion_assert_stats *assertion);
EXPORTED void __wrap_cri_asserts_passed_incr(void);
EXPORTED void __wrap_cri_assert_node_send(const char *file, size_t line,
                                          const struct cri_assert_node *tree);

static void (*test_body)(void);
static bool reached_the_end;

static bool has_fixture(const struct criterion_test_extra_data *data) {
    return data != NULL && (data->init != NULL || data->fini != NULL);
}

// Criterion's own blocks would upset the count and cost a full leak scan. That is
// only worth it if a fixture, which may call learner code, runs in this phase.
static void run_phase(void (*phase)(void)) {
    if (has_fixture(criterion_current_test->data) || has_fixture(criterion_current_suite->data)) {
        phase();
    } else {
        heap_pause();
        phase();
        heap_resume();
    }
}

void __wrap_criterion_internal_test_setup(void) {
    const struct criterion_test *test = criterion_current_test;
    test_begin(&(struct test_label){test->category, test->name, test->data->file_,
                                    (int)test->data->line_});
    run_phase(__real_criterion_internal_test_setup);
}

// Criterion passes a parameter only to a test that takes one. Any other
// ignores it, as the calling conventions of all Linux systems allow.
__attribute__((no_sanitize("undefined"))) static void run_body(void *parameter) {
    heap_resume();
    ((void (*)(void *))test_body)(parameter);
    heap_pause();
    system_leave_body();
    reached_the_end = true;
}

void __wrap_criterion_internal_test_main(void (*body)(void)) {
    test_body = body;
    heap_pause();
    __real_criterion_internal_test_main((void (*)(void))run_body);
    if (!reached_the_end) {
        system_abandon_test();
    }
    heap_resume();
}

void __wrap_criterion_internal_test_teardown(void) {
    run_phase(__real_criterion_internal_test_teardown);
    test_end();
}

void __wrap_criterion_send_assert(const struct criterion_assert_stats *assertion) {
    if (!assertion->passed) {
        test_fail(assertion->message);
    }
}

void __wrap_cri_assert_node_send(const char *file, size_t line,
                                 const struct cri_assert_node *tree) {
    (void)file;
    (void)line;
    test_fail(tree->message == NULL || tree->message[0] == '\0' ? NULL : tree->message);
}

void __wrap_cri_asserts_passed_incr(void) {
    record->assertions++;
    __real_cri_asserts_passed_incr();
}

static const struct added_test *current_added_test(void) {
    return added_test_numbered((int)criterion_current_test->data->line_);
}

static void run_added_body(void) {
    current_added_test()->run(current_added_test()->data);
}

void worker_run_added_test(void) {
    // Criterion has handed over the address that this text had in another process.
    criterion_current_test->data->file_ = current_added_test()->file;
    __wrap_criterion_internal_test_setup();
    __wrap_criterion_internal_test_main(run_added_body);
    __wrap_criterion_internal_test_teardown();
}
