// Opens a test under the guard, and closes it.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "guard/calls.h"
#include "guard/guard.h"
#include "guard/streams.h"
#include "runner/order.h"

static char token[RECORD_NAME_SIZE];
static int chosen_variant;

long system_setting(const char *name) {
    return guard_setting(name);
}

void system_require(bool worked, const char *action) {
    guard_require(worked, action);
}

static void move_descriptor(int from, int to) {
    guard_require(from >= 0 && dup2(from, to) == to, "open the test's files");
    close(from);
}

// Whether a record shows that this test's task is lost already.
static bool settles_the_task(const char *record_name, const struct test_label *label) {
    static struct test_record other;
    const int file = open(record_name, O_RDONLY);
    const bool is_whole = read(file, &other, sizeof other) == sizeof other;
    close(file);
    return is_whole && outcome_is_failure(other.outcome) && strcmp(other.task, label->task) == 0 &&
           is_written_before(other.file, other.line, label->file, label->line);
}

// Takes the first free number for a record, a report and a folder to work in.
// False if there is no need to run the test.
static bool claim_files(const struct test_label *label) {
    char name[RECORD_NAME_SIZE];
    bool is_needed = true;
    int number = -1;
    int file = -1;
    do {
        snprintf(name, sizeof name, RECORD_FILE, ++number);
        file = open(name, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        guard_require(file >= 0 || errno == EEXIST, "create the test's record");
        is_needed = is_needed && (file >= 0 || !settles_the_task(name, label));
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

static _Noreturn void skip(const struct test_label *label) {
    snprintf(record->task, sizeof record->task, "%s", label->task);
    snprintf(record->test, sizeof record->test, "%s", label->name);
    record->outcome = OUTCOME_SKIPPED;
    _exit(EXIT_FAILURE);
}

// Both are wiped, so that a pass cannot be forged from what the environment shows.
static void take_secrets(void) {
    char *given = getenv(ENV_TOKEN);
    if (given != NULL) {
        snprintf(token, sizeof token, "%s", given);
        explicit_bzero(given, strlen(given));
    }
    chosen_variant = (int)guard_setting(ENV_SUBJECT);
    given = getenv(ENV_SUBJECT);
    if (given != NULL) {
        memset(given, '0', strlen(given));
    }
}

int system_subject_variant(void) {
    return chosen_variant;
}

// The loader only warns about a library that it cannot preload, and every
// function would then look missing.
static void require_learner_library(void) {
    if (dlopen(getenv("LD_PRELOAD"), RTLD_LAZY) == NULL) {
        guard_give_up("could not load the compiled file: %s", dlerror());
    }
    unsetenv("LD_PRELOAD"); // not for any program that the learner's code starts
}

void system_open_test(const struct test_label *label) {
    const bool is_needed = claim_files(label);
    guard_begin();
    if (!is_needed) {
        skip(label);
    }
    take_secrets();
    if (getenv(ENV_ONLY_CASES) == NULL) {
        require_learner_library();
    }
    if (getenv(ENV_DEBUG_TEST) == NULL) {
        guard_enforce_limits();
    }
}

void system_leave_body(void) {
    if (!guard_owns_process()) {
        _exit(EXIT_SUCCESS); // a forked child has come back into the test
    }
}

void system_close_test(void) {
    calls_check_files_closed();
    guard_check_at_end();
    if (record->outcome == OUTCOME_RUNNING) {
        memcpy(record->token, token, sizeof token);
        record->outcome = OUTCOME_PASSED;
    }
}

void system_fail_test(void) {
    guard_end(OUTCOME_WRONG_ANSWER);
}

void system_abandon_test(void) {
    guard_stop((struct reason){.kind = FINDING_EARLY_END});
}
