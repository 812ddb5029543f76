// What the grader found out about one file: facts only, with no advice in them.
// Text that came from learner code has been made printable.
#ifndef VERDICT_VERDICT_H
#define VERDICT_VERDICT_H

#include "course/course.h"
#include "verdict/diagnostics.h"
#include "verdict/finding.h"
#include "verdict/sighting.h"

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
    struct sighting sighting;
};

struct task_verdict {
    const char *id;
    bool passed;
    struct failure failure; // unless it passed
};

// Whether the second pass, for values that were never set, had its say. Each
// state after UNSET_CHECKED is a reason why it had none.
enum unset_state {
    UNSET_NOT_ASKED,
    UNSET_CHECKED,
    UNSET_NOT_COMPILED, // clang refuses the code
    UNSET_UNKNOWN_FUNCTION, // name: a library function that it cannot see into
    UNSET_INCOMPLETE, // name: a task that passed, but did not get through it
    UNSET_NOT_INSTALLED,
    UNSET_CANNOT_RUN,
};

struct unset_check {
    enum unset_state state;
    const char *name;
};

struct verdict {
    enum status status;
    const char *message; // NULL when passed or failed
    bool is_formatted;
    bool may_vary; // the wall clock had a say, so it is not cached
    // In the lesson's order. None unless the tests ran.
    LIST(struct task_verdict) tasks;
    struct diagnostics diagnostics;
    struct unset_check unset_check;
    LIST(struct task_verdict) warnings; // failures that the course lets pass
};

// As results.json spells them.
const char *status_name(enum status status);
const char *cause_name(enum cause cause);

// What to do about a machine in this state; NULL if the machine is not at fault.
const char *unset_cure(enum unset_state state);

// The _COUNT value for a name that is neither.
enum status status_named(const char *name);
enum cause cause_named(const char *name);

// The failure of a program that was run by itself, in no test.
struct failure failure_of(struct finding finding);

struct verdict verdict_of(enum status status, const char *message);

// NULL if there is no such task, or no failed one.
const struct task_verdict *verdict_task(const struct verdict *verdict, const char *id);
const struct task_verdict *verdict_first_failure(const struct verdict *verdict);

size_t verdict_passed_count(const struct verdict *verdict);

#endif
