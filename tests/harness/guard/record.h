// What passes between the grader and the tests that it runs.
//
// Settings go down in environment variables. Facts come back in files in the
// folder where the run starts: a record and a report for each test, and one
// roll for the whole run. A record is mapped into the test's memory, so
// whatever it held at the moment of a crash is still there afterwards.
#ifndef HARNESS_RECORD_H
#define HARNESS_RECORD_H

#include <stdbool.h>

#include "reason.h"

#define ENV_SCRATCH "HARNESS_SCRATCH" // the folder with the programs below
#define ENV_TOKEN "HARNESS_TOKEN" // a passing test must hand this back
#define ENV_SEED "HARNESS_SEED"
#define ENV_JOBS "HARNESS_JOBS"
#define ENV_FAIL_FAST "HARNESS_FAIL_FAST" // set: one failure ends the run
#define ENV_ONLY_TASK "HARNESS_ONLY_TASK" // set: the tests of other tasks are left out
#define ENV_HURRIED "HARNESS_HURRIED" // " task task ": these get tight limits
#define ENV_CPU_SECONDS "HARNESS_CPU_SECONDS"
#define ENV_WALL_SECONDS "HARNESS_WALL_SECONDS"
#define ENV_MEMORY_MB "HARNESS_MEMORY_MB"
#define ENV_OUTPUT_MB "HARNESS_OUTPUT_MB"
#define ENV_FILES_MB "HARNESS_FILES_MB"
#define ENV_PROCESSES "HARNESS_PROCESSES"
#define ENV_TASK_CEILING "HARNESS_TASK_CEILING" // RLIMIT_NPROC for the run
#define ENV_ONLY_CASES "HARNESS_ONLY_CASES" // set: only the launcher loads learner code
#define ENV_SUBJECT "HARNESS_SUBJECT" // set: run the learner's own tests
#define ENV_DEBUG_TEST "HARNESS_DEBUG_TEST" // "task/test": the direct runner runs it, unforked
#define ENV_DEBUG_CASE "HARNESS_DEBUG_CASE" // the case in it to stop at

#define RUNNER_FILE "runner" // the lesson's tests, with Criterion
#define DIRECT_FILE "direct" // the same tests, with the direct runner
#define LAUNCHER_FILE "launcher" // calls the learner's main
#define LEARNER_LIBRARY "learner.so" // the code being graded
#define SUPPORT_LIBRARY "support.so" // earlier lessons, given code, stand-ins

#define RECORD_FILE "record-%d" // a struct test_record; numbered from 0
#define REPORT_FILE "report-%d" // sanitizer output and stack traces
#define ERRORS_FILE "errors-%d" // standard error, at the end of the file
// A line for each test, in order: task, test, 1 if the runner passed it, and
// the signal that ended it or 0.
#define ROLL_FILE "roll"

// How a runner leaves when it is refused a process. Criterion silences its output.
enum {
    STATUS_NO_PROCESS = 3
};

enum outcome {
    OUTCOME_RUNNING, // still so afterwards: the test was cut off
    OUTCOME_PASSED,
    OUTCOME_SKIPPED, // an earlier test had failed already
    OUTCOME_WRONG_ANSWER,
    OUTCOME_SANITIZER, // the report says what was found
    OUTCOME_STOPPED, // by the guard, which has written why
    OUTCOME_HARNESS_FAULT, // not the learner's doing; the stop's name says what failed
};

enum {
    RECORD_NAME_SIZE = 256,
    RECORD_LINE_SIZE = 512,
    RECORD_TEXT_SIZE = 4096,
};

// The most that a test, or a program that it ran, has used of each limit.
struct usage {
    long cpu_ms;
    long heap_bytes;
    long output_bytes;
    long file_bytes;
};

static inline void note_usage(long *most, long used) {
    *most = used > *most ? used : *most;
}

// A struct reason, as a record keeps it.
struct stop {
    enum finding_kind kind;
    int is_after_end_of_input;
    long limit;
    char name[RECORD_LINE_SIZE];
};

// Holds no bool: any bytes at all must make a record that is safe to read.
struct test_record {
    enum outcome outcome;
    int line; // where the test is written
    int case_number; // how many cases it has begun
    int assertions; // how many of Criterion's have passed
    int processes; // how many the learner's code has started
    int signal; // what killed the learner's program, if anything
    int dropped_output; // a bit for each descriptor whose output has passed the limit
    struct usage usage;
    struct stop stop;
    char token[RECORD_NAME_SIZE];
    char file[RECORD_NAME_SIZE];
    char task[RECORD_NAME_SIZE];
    char test[RECORD_NAME_SIZE];
    char title[RECORD_LINE_SIZE]; // the case under way
    char shown[RECORD_TEXT_SIZE]; // its setting: a board, the input
    char tip[RECORD_LINE_SIZE]; // what a wrong answer here suggests
    char evidence[RECORD_TEXT_SIZE]; // what was expected, and what came

    char printed[2 * RECORD_LINE_SIZE]; // the last output that no test read
};

static inline bool outcome_is_failure(enum outcome outcome) {
    return outcome != OUTCOME_RUNNING && outcome != OUTCOME_PASSED && outcome != OUTCOME_SKIPPED;
}

#endif
