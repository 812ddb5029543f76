// All that the portable harness (core/ and direct/) needs from the system that
// it runs on. posix/ and guard/ provide it on Linux. Tests never call it.
#ifndef HARNESS_SYSTEM_H
#define HARNESS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

#include "guard/record.h"

// The harness is compiled with hidden symbols. This marks the few that the
// learner's library and the support library may reach.
#define EXPORTED __attribute__((visibility("default")))

// The running test's record; NULL until the test is opened.
extern struct test_record *record;

// The number in one of the ENV_ settings, or 0 if it is not set.
long system_setting(const char *name);

// Ends the test as a fault of the harness unless `worked`: "could not <action>".
void system_require(bool worked, const char *action);

// --- A test's life. Each test has a fresh process, or its like, to itself.

struct test_label {
    const char *task;
    const char *name;
    const char *file;
    int line;
};

// Gives the test a blank record and an empty folder, catches its output and
// puts it under the limits. It need not return if the task is lost already.
void system_open_test(const struct test_label *label);

// Called as the test's body returns, and before its fixtures are taken down.
void system_leave_body(void);

// Fails the test if it has leaked or passed a limit, and otherwise passes it.
void system_close_test(void);

// Ends the test as a wrong answer. The record has the evidence.
_Noreturn void system_fail_test(void);

// Ends a test that gave up without a verdict of its own.
_Noreturn void system_abandon_test(void);

// --- Memory

// Zeroed, and no part of the leak check or the memory limit. NULL if there is none.
void *system_keep(size_t size);

// The same, with a wide margin on each side that no access may touch.
void *system_keep_fenced(size_t size);

// Stops the test if a block is left that only the learner's global or static
// variables point to.
void system_check_kept_blocks(void);

// False unless `block` came from malloc and has not been freed.
bool system_block_size(const void *block, size_t *size);

// As in shortage.h.
void system_refuse_allocation(int nth);
bool system_allocation_was_refused(void);
int system_allocation_count(void);
void system_shrink_stack(size_t size);

// --- The console

enum stream {
    STREAM_OUTPUT = 1,
    STREAM_ERRORS = 2
};

// How many bytes have been printed since the stream was emptied. Output past the
// limit is dropped, and stops the test only if that stream is then read.
size_t system_output_size(enum stream stream);
void system_read_output(enum stream stream, char *bytes, size_t size);
void system_empty_output(enum stream stream);
void system_discard_output(void);

// Whether stdout's buffer holds something that has not been flushed.
bool system_output_is_waiting(void);

// Makes `input` all that there is on standard input, for a program too.
void system_supply_input(const char *input);

// Fills `bytes` when stdin needs more, and returns how many: 0 at the end.
typedef size_t typist(char *bytes, size_t room);
void system_attach_typist(typist *type);

// Makes any read of standard input stop the test. A program finds it empty.
void system_forbid_input(void);

// --- Files, in the test's own folder

// False for a folder, too.
bool system_file_size(const char *name, size_t *size);

// As in files.h and shortage.h.
bool system_make_folder(const char *name);
void system_shrink_disk(size_t size);
void system_restore_disk(void);

// The names in the folder, without . and .., in kept memory and ending in NULL.
const char *const *system_file_names(void);

// --- The learner's own main, and their own tests

// Runs main on `words`, which end in NULL, with the test's console and folder,
// and returns its exit status. If it crashes or passes a limit, the test ends.
int system_run_program(const char *const words[]);

struct learner_run {
    int tests;
    int assertions;
    const struct test_record *failure; // the first; NULL if all passed
    const char *report; // that failure's
};

// Runs their tests as far as the first failure, each like a test of the lesson's.
struct learner_run system_run_learner_tests(int variant);

// In one of those tests: the variant that it was started with.
int system_subject_variant(void);

// Ends this test for the reason that theirs ended, stack trace and all.
_Noreturn void system_adopt_failure(const struct learner_run *run);

#endif
