// The direct runner's `main` on Linux. It forks for each test, and leaves the
// same records and roll as Criterion's runner. Start it with the learner's
// library in LD_PRELOAD. That library is thus loaded in the process that writes
// the roll, which is why no pass rests on this runner's word alone.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/case_fields.h"
#include "forking/sections.h"
#include "guard/guard.h"
#include "guard/heap.h"
#include "posix/child.h"
#include "posix/run.h"
#include "words.h"

const char THIS_RUNNER[] = DIRECT_FILE;

static struct worker {
    pid_t process;
    int status;
} * workers;

static bool is_test(size_t number, const char *wanted) {
    const struct test_label *label = catalog_label(number);
    return strcmp(text("%s/%s", label->task, label->name), wanted) == 0;
}

// A parameterized test runs on each of its parameters in turn.
static void run_here(const char *wanted) {
    size_t first = 0;
    while (first < catalog_count() && !is_test(first, wanted)) {
        first++;
    }
    size_t count = 0;
    while (first + count < catalog_count() && is_test(first + count, wanted)) {
        count++;
    }
    errno = ENOENT;
    guard_require(count > 0, text("find the test %s", wanted));
    catalog_run(first, count);
}

static void hurry_if_asked(const char *task) {
    const char *hurried = getenv(ENV_HURRIED);
    if (hurried != NULL && strstr(hurried, text(" %s ", task)) != NULL) {
        setenv(ENV_CPU_SECONDS, "1", true);
        setenv(ENV_WALL_SECONDS, "1", true);
        setenv(ENV_MEMORY_MB, "128", true);
    }
}

static void start_worker(size_t number) {
    // MemorySanitizer's own fork takes two million locks, for threads that are not here.
    const pid_t process = _Fork();
    guard_require(process >= 0, "start a process");
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        hurry_if_asked(catalog_label(number)->task);
        heap_watch_process();
        catalog_run(number, 1);
        _exit(EXIT_SUCCESS);
    }
    workers[number].process = process;
}

static bool has_passed(size_t number) {
    return workers[number].status == 0 && !catalog_expects_death(number);
}

static void await_worker(void) {
    int status = 0;
    const pid_t process = wait(&status);
    guard_require(process > 0, "wait for a process");
    for (size_t i = 0; i < catalog_count(); i++) {
        if (workers[i].process == process) {
            workers[i] = (struct worker){.status = status};
            if (!has_passed(i) && getenv(ENV_FAIL_FAST) != NULL) {
                _exit(EXIT_FAILURE);
            }
        }
    }
}

static void run_all(void) {
    const long jobs = guard_setting(ENV_JOBS);
    workers = kept_memory(catalog_count() * sizeof *workers);
    long running = 0;
    for (size_t next = 0; next < catalog_count() || running > 0;) {
        if (next < catalog_count() && (running == 0 || running < jobs)) {
            start_worker(next++);
            running++;
        } else {
            await_worker();
            running--;
        }
    }
}

static void write_roll(void) {
    FILE *roll = run_open_roll();
    for (size_t i = 0; i < catalog_count(); i++) {
        const int status = workers[i].status;
        run_call_roll(roll, catalog_label(i)->task, catalog_label(i)->name, has_passed(i),
                      WIFSIGNALED(status) ? WTERMSIG(status) : 0);
    }
    run_close_roll(roll);
}

int main(void) {
    const char *library = run_begin();
    if (getenv(ENV_SUBJECT) != NULL) {
        catalog_add(sections_of_library(library));
    } else {
        catalog_add_linked();
    }
    // The cases have been read, and no learner code has run: now it cannot read them.
    if (getenv(ENV_ONLY_CASES) != NULL) {
        remove(CASES_FILE);
    }
    const char *wanted = getenv(ENV_DEBUG_TEST);
    if (wanted != NULL) {
        run_here(wanted);
    } else {
        run_all();
        write_roll();
    }
    _exit(EXIT_SUCCESS); // without the learner's destructors
}
