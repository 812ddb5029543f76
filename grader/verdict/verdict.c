#include "verdict/verdict.h"

static const char *const STATUS_NAMES[STATUS_COUNT] = {
    [STATUS_PASSED] = "passed",
    [STATUS_FAILED] = "failed",
    [STATUS_NOT_STARTED] = "not_started",
    [STATUS_MISSING] = "missing",
    [STATUS_COMPILE_ERROR] = "compile_error",
    [STATUS_REJECTED] = "rejected",
    [STATUS_GRADER_ERROR] = "grader_error",
};

static const char *const CAUSE_NAMES[CAUSE_COUNT] = {
    [CAUSE_WRONG_ANSWER] = "wrong_answer",
    [CAUSE_CRASH] = "crash",
    [CAUSE_MEMORY_ERROR] = "memory_error",
    [CAUSE_LEAK] = "leak",
    [CAUSE_UNDEFINED_BEHAVIOR] = "undefined_behavior",
    [CAUSE_TIMEOUT] = "timeout",
    [CAUSE_EXITED] = "exited",
    [CAUSE_LIMIT] = "limit",
    [CAUSE_MISSING_FUNCTION] = "missing_function",
    [CAUSE_FORBIDDEN_CALL] = "forbidden_call",
};

const char *status_name(enum status status) {
    return STATUS_NAMES[status];
}

const char *cause_name(enum cause cause) {
    return CAUSE_NAMES[cause];
}

enum status status_named(const char *name) {
    return (enum status)text_index(name, STATUS_NAMES, STATUS_COUNT);
}

enum cause cause_named(const char *name) {
    return (enum cause)text_index(name, CAUSE_NAMES, CAUSE_COUNT);
}

struct failure failure_of(struct finding finding) {
    return (struct failure){.cause = finding_cause(finding.kind),
                            .test = "",
                            .title = "",
                            .shown = "",
                            .evidence = "",
                            .tip = "",
                            .printed = "",
                            .finding = finding};
}

const char *unset_cure(enum unset_state state) {
    if (state == UNSET_NOT_INSTALLED) {
        return "That takes clang and its MemorySanitizer, which `make setup` installs.";
    }
    return state != UNSET_CANNOT_RUN ? NULL
                                     : "MemorySanitizer cannot start here. Remove any `ulimit -v`, "
                                       "and set vm.mmap_rnd_bits to 28.";
}

struct verdict verdict_of(enum status status, const char *message) {
    return (struct verdict){.status = status, .message = message};
}

const struct task_verdict *verdict_task(const struct verdict *verdict, const char *id) {
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        if (text_equal(verdict->tasks.items[i].id, id)) {
            return &verdict->tasks.items[i];
        }
    }
    return NULL;
}

const struct task_verdict *verdict_first_failure(const struct verdict *verdict) {
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        if (!verdict->tasks.items[i].passed) {
            return &verdict->tasks.items[i];
        }
    }
    return NULL;
}

size_t verdict_passed_count(const struct verdict *verdict) {
    size_t count = 0;
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        count += verdict->tasks.items[i].passed;
    }
    return count;
}
