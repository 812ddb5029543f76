// What the grader found out about one file: facts only, with no advice in them.
// Text that came from learner code has been made printable.
#ifndef CHECK_VERDICT_H
#define CHECK_VERDICT_H

#include "check/diagnostics.h"
#include "course/course.h"

enum status {
    STATUS_PASSED,
    STATUS_FAILED,
    STATUS_NOT_STARTED,
    STATUS_MISSING,
    STATUS_COMPILE_ERROR,
    STATUS_REJECTED,
    STATUS_GRADER_ERROR,
    STATUS_COUNT,
};

enum cause {
    CAUSE_WRONG_ANSWER,
    CAUSE_CRASH,
    CAUSE_MEMORY_ERROR,
    CAUSE_LEAK,
    CAUSE_UNDEFINED_BEHAVIOR,
    CAUSE_TIMEOUT,
    CAUSE_EXITED,
    CAUSE_LIMIT,
    CAUSE_MISSING_FUNCTION,
    CAUSE_FORBIDDEN_CALL,
    CAUSE_COUNT,
};

// A line of the learner's. `line` is 0 where there is none.
struct place {
    const char *file;
    const char *function;
    int line;
};

struct finding {
    const char *words; // "" for a plain wrong answer
    struct place fault;
    struct place allocated;
    struct place freed;
};

// The strings are as in the harness's test_record, and never NULL.
struct failure {
    enum cause cause;
    const char *test;
    int case_number;
    bool is_hidden;
    const char *title;
    const char *shown;
    const char *evidence;
    const char *tip;
    const char *printed;
    struct finding finding;
};

struct task_verdict {
    const char *id;
    bool passed;
    struct failure failure; // unless it passed
};

struct verdict {
    enum status status;
    const char *message; // NULL when passed or failed
    bool is_formatted;
    bool may_vary; // the wall clock had a say, so it is not cached
    // In the lesson's order. None unless the tests ran.
    struct {
        struct task_verdict *items;
        size_t count;
    } tasks;
    struct diagnostics diagnostics;
};

// As results.json spells them.
const char *status_name(enum status status);
const char *cause_name(enum cause cause);

// The _COUNT value for a name that is neither.
enum status status_named(const char *name);
enum cause cause_named(const char *name);

struct verdict verdict_of(enum status status, const char *message);

// NULL if there is no such task, or no failed one.
const struct task_verdict *verdict_task(const struct verdict *verdict, const char *id);
const struct task_verdict *verdict_first_failure(const struct verdict *verdict);

size_t verdict_passed_count(const struct verdict *verdict);

// Out of the lesson's weight, to two decimals.
double verdict_score(const struct verdict *verdict, const struct course *course,
                     const struct lesson *lesson);

// For the cache, and for a job's reply. NULL and damaged text decode as a
// grader error.
const char *verdict_encode(const struct verdict *verdict);
struct verdict verdict_decode(const char *text);

#endif
