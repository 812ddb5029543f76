// Opens the record, and writes the last word in it when a test must stop.
#include "guard/guard.h"

#include <dlfcn.h>
#include <errno.h>
#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "guard/clocks.h"
#include "guard/heap.h"
#include "guard/streams.h"

struct test_record *record;

static pid_t guarded_process;

long guard_setting(const char *name) {
    const char *value = getenv(name);
    return value == NULL ? 0 : strtol(value, NULL, 10);
}

static void note_sanitizer_death(void) {
    if (!outcome_is_failure(record->outcome)) {
        record->outcome = OUTCOME_SANITIZER;
        heap_pause();
        streams_save_unread();
    }
}

// The sanitizers get a copy of the descriptor, because they may close it.
static void direct_reports(void) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the sanitizer's API takes it so.
    __sanitizer_set_report_fd((void *)(intptr_t)dup(REPORT_DESCRIPTOR));
}

// gcc's UndefinedBehaviorSanitizer starts up at its first finding, and points
// reports back at standard error. It calls this just before it prints.
EXPORTED void __ubsan_on_report(void);
void __ubsan_on_report(void) {
    if (record != NULL) {
        direct_reports();
    }
}

void guard_begin(void) {
    void *mapping =
        mmap(NULL, sizeof *record, PROT_READ | PROT_WRITE, MAP_SHARED, RECORD_DESCRIPTOR, 0);
    guard_require(mapping != MAP_FAILED, "map the test's record");
    record = mapping;
    guarded_process = getpid();
    direct_reports();
    __sanitizer_set_death_callback(note_sanitizer_death);
}

void guard_enforce_limits(void) {
    streams_enforce_limits();
    clocks_start();
    heap_watch();
}

void guard_check_at_end(void) {
    clocks_check();
    heap_check();
    streams_check_files();
}

bool guard_owns_process(void) {
    return getpid() == guarded_process;
}

void guard_report_place(const void *address) {
    Dl_info place;
    if (dladdr(address, &place) != 0) {
        dprintf(REPORT_DESCRIPTOR, "    #0 0x0 (%s+0x%jx)\n", place.dli_fname,
                (uintmax_t)((uintptr_t)address - (uintptr_t)place.dli_fbase));
    }
}

static bool is_undecided(void) {
    return record != NULL && !outcome_is_failure(record->outcome);
}

void guard_end(enum outcome outcome) {
    heap_pause();
    if (is_undecided()) {
        record->outcome = outcome;
        if (outcome == OUTCOME_STOPPED) {
            __sanitizer_print_stack_trace();
        }
        streams_save_unread();
    }
    _exit(EXIT_FAILURE);
}

void guard_stop(struct reason reason) {
    if (is_undecided()) {
        struct stop *stop = &record->stop;
        *stop = (struct stop){reason.kind, reason.is_after_end_of_input, reason.limit, ""};
        snprintf(stop->name, sizeof stop->name, "%s", reason.name == NULL ? "" : reason.name);
    }
    guard_end(OUTCOME_STOPPED);
}

void guard_give_up(const char *format, ...) {
    if (is_undecided()) {
        va_list values;
        va_start(values, format);
        vsnprintf(record->stop.name, sizeof record->stop.name, format, values);
        va_end(values);
    }
    guard_end(OUTCOME_HARNESS_FAULT);
}

void guard_require(bool worked, const char *action) {
    if (worked) {
        return;
    }
    if (record == NULL) {
        fprintf(stderr, "could not %s: %s\n", action, strerror(errno));
    }
    guard_give_up("could not %s: %s", action, strerror(errno));
}
