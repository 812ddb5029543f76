// The guard watches a process while learner code runs in it, and ends the
// process with a written reason when that code crashes, exits or passes a
// limit. Both runners' workers, and the launcher, run under it.
#ifndef HARNESS_GUARD_H
#define HARNESS_GUARD_H

#include <stdbool.h>
#include <stddef.h>

#include "system.h"

enum {
    MEGABYTE = 1024 * 1024
};

// Where a test hands its record and report to the launcher. These are the last
// two in the table that Linux starts a process with. Any higher, and it would
// enlarge the table, which stops a process with threads for longer than most
// tests run.
enum {
    RECORD_DESCRIPTOR = 62,
    REPORT_DESCRIPTOR = 63
};

// Maps the record at RECORD_DESCRIPTOR, and sends sanitizer reports to
// REPORT_DESCRIPTOR.
void guard_begin(void);

// Starts the clocks and the counts of memory, output and files.
void guard_enforce_limits(void);

// Stops the test if it has leaked, or has passed a limit unnoticed.
void guard_check_at_end(void);

// False in a process that the learner's code has forked.
bool guard_owns_process(void);

// Writes an address of code into the report, as the sanitizers write a frame.
void guard_report_place(const void *address);

// These three end the process. If the record holds a failure already, that one stands.

// With a reason, and a stack trace.
_Noreturn void guard_stop(struct reason reason);

// For a wrong answer, or when the sanitizer has written the report.
_Noreturn void guard_end(enum outcome outcome);

// For a fault of the harness. The words complete "The test harness...".
_Noreturn void guard_give_up(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Stops with OUTCOME_HARNESS_FAULT and errno's text unless `worked`.
void guard_require(bool worked, const char *action);

// The number in one of the ENV_ variables, or 0 if it is not set.
long guard_setting(const char *name);

#endif
