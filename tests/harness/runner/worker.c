// Puts every Criterion test under the guard, with nothing to remember for
// whoever writes it. The Test macro calls Criterion to set up, run and tear
// down; the linker sends those calls through the wrappers here.
#include "runner/worker.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "chance.h"
#include "console.h"
#include "guard/calls.h"
#include "guard/guard.h"
#include "guard/heap.h"
#include "guard/streams.h"
#include "learner_tests.h"
#include "runner/order.h"

void __real_criterion_internal_test_setup(void);
void __real_criterion_internal_test_main(void (*body)(void));
void __real_criterion_internal_test_teardown(void);
void __real_cri_asserts_passed_incr(void);
EXPORTED void __wrap_criterion_internal_test_setup(void);
EXPORTED void __wrap_criterion_internal_test_main(void (*body)(void));
EXPORTED void __wrap_criterion_internal_test_teardown(void);
EXPORTED void __wrap_criterion_send_assert(const struct criterion_assert_stats *assertion);
EXPORTED void __wrap_cri_asserts_passed_incr(void);

static const struct criterion_test *current;
static bool is_debugging;
static char token[RECORD_NAME_SIZE];
static void (*test_body)(void);
static bool reached_the_end;

static void move_descriptor(int from, int to) {
    guard_require(from >= 0 && dup2(from, to) == to, "open the test's files");
    close(from);
}

// Whether a record shows that this test's task is lost already.
static bool settles_the_task(const char *record_name) {
    static struct test_record other;
    const int file = open(record_name, O_RDONLY);
    const bool is_whole = read(file, &other, sizeof other) == sizeof other;
    close(file);
    return is_whole && outcome_is_failure(other.outcome) &&
           strcmp(other.task, current->category) == 0 &&
           is_written_before(other.file, other.line, current->data->file_,
                             (int)current->data->line_);
}

// Takes the first free number for a record, a report and a folder to work in.
// False if there is no need to run the test.
static bool claim_files(void) {
    char name[RECORD_NAME_SIZE];
    bool is_needed = true;
    int number = -1;
    int file = -1;
    do {
        snprintf(name, sizeof name, RECORD_FILE, ++number);
        file = open(name, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        guard_require(file >= 0 || errno == EEXIST, "create the test's record");
        is_needed = is_needed && (file >= 0 || !settles_the_task(name));
    } while (file < 0);
    errno = posix_fallocate(file, 0, sizeof *record);
    guard_require(errno == 0, "make room for the test's record");
    move_descriptor(file, RECORD_DESCRIPTOR);

    snprintf(name, sizeof name, REPORT_FILE, number);
    move_descriptor(open(name, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR),
                    REPORT_DESCRIPTOR);
    // On disk, because the loader's complaint about a function that exists
    // nowhere is all that such a test leaves behind.
    snprintf(name, sizeof name, ERRORS_FILE, number);
    streams_capture(STDERR_FILENO, open(name, O_RDWR | O_CREAT, S_IRUSR | S_IWUSR));
    streams_capture(STDOUT_FILENO, memfd_create("output", 0));
    snprintf(name, sizeof name, "work-%d", number);
    guard_require(mkdir(name, S_IRWXU) == 0 && chdir(name) == 0, "make the test's folder");
    return is_needed;
}

static void describe_test(void) {
    snprintf(record->file, sizeof record->file, "%s", current->data->file_);
    snprintf(record->task, sizeof record->task, "%s", current->category);
    snprintf(record->test, sizeof record->test, "%s", current->name);
    record->line = (int)current->data->line_;
}

// Wiped, so that a pass cannot be forged from what the environment shows.
static void take_token(void) {
    char *given = getenv(ENV_TOKEN);
    if (given != NULL) {
        snprintf(token, sizeof token, "%s", given);
        explicit_bzero(given, strlen(given));
    }
}

// The loader only warns about a library that it cannot preload, and every
// function would then look missing.
static void require_learner_library(void) {
    if (dlopen(getenv("LD_PRELOAD"), RTLD_LAZY) == NULL) {
        guard_give_up("could not load the compiled file: %s", dlerror());
    }
    unsetenv("LD_PRELOAD"); // not for any program that the learner's code starts
}

static void prepare(const struct criterion_test *test) {
    current = test;
    const bool is_needed = claim_files();
    guard_begin();
    describe_test();
    if (!is_needed) {
        record->outcome = OUTCOME_SKIPPED;
        _exit(EXIT_FAILURE);
    }
    take_token();
    require_learner_library();
    learner_tests_take_variant();
    chance_seed(guard_setting(ENV_SEED), record->test);
    console_forbid_input();
}

void worker_debug(const struct criterion_suite *suite, const struct criterion_test *test) {
    is_debugging = true;
    prepare(test);
    if (suite->data != NULL && suite->data->init != NULL) {
        suite->data->init();
    }
    if (test->data->init != NULL) {
        test->data->init();
    }
    test->test();
    _exit(EXIT_SUCCESS);
}

static bool has_fixture(const struct criterion_test_extra_data *data) {
    return data != NULL && (data->init != NULL || data->fini != NULL);
}

// Criterion's messages are freed by another thread, which upsets the count of
// blocks and costs a full leak scan. That is only worth it if a fixture, which
// may call learner code, runs in this phase.
static void run_phase(void (*phase)(void)) {
    if (has_fixture(current->data) || has_fixture(criterion_current_suite->data)) {
        phase();
    } else {
        heap_pause();
        phase();
        heap_resume();
    }
}

void __wrap_criterion_internal_test_setup(void) {
    if (!is_debugging) {
        prepare(criterion_current_test);
        guard_enforce_limits();
        run_phase(__real_criterion_internal_test_setup);
    }
}

// Criterion passes a parameter only to a test that takes one. Any other
// ignores it, as the calling conventions of all Linux systems allow.
__attribute__((no_sanitize("undefined"))) static void run_body(void *parameter) {
    heap_resume();
    ((void (*)(void *))test_body)(parameter);
    heap_pause();
    if (!guard_owns_process()) {
        _exit(EXIT_SUCCESS); // a forked child has come back into the test
    }
    reached_the_end = true;
}

void __wrap_criterion_internal_test_main(void (*body)(void)) {
    if (is_debugging) {
        body();
        _exit(EXIT_SUCCESS);
    }
    test_body = body;
    heap_pause();
    __real_criterion_internal_test_main((void (*)(void))run_body);
    if (!reached_the_end) {
        guard_stop((struct reason){.kind = FINDING_EARLY_END});
    }
    heap_resume();
}

void __wrap_criterion_internal_test_teardown(void) {
    run_phase(__real_criterion_internal_test_teardown);
    // What remains is about the whole test, not about its last case.
    record->title[0] = record->shown[0] = '\0';
    calls_check_files_closed();
    guard_check_at_end();
    if (reached_the_end && record->outcome == OUTCOME_RUNNING) {
        memcpy(record->token, token, sizeof token);
        record->outcome = OUTCOME_PASSED;
    }
}

void __wrap_criterion_send_assert(const struct criterion_assert_stats *assertion) {
    if (assertion->passed) {
        return;
    }
    if (!outcome_is_failure(record->outcome)) {
        snprintf(record->evidence, sizeof record->evidence, "%s",
                 assertion->message == NULL ? "An assertion failed." : assertion->message);
    }
    guard_end(OUTCOME_WRONG_ANSWER);
}

void __wrap_cri_asserts_passed_incr(void) {
    record->assertions++;
    __real_cri_asserts_passed_incr();
}
