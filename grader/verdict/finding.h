// What stopped a run, as data: a kind, its arguments and its places.
// guard/reason.h lists the kinds, and the arguments of each.
#ifndef VERDICT_FINDING_H
#define VERDICT_FINDING_H

#include "base/text.h"
#include "guard/reason.h"

// The kinds in broad groups, as results.json has them.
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

enum access {
    ACCESS_UNKNOWN,
    ACCESS_READING,
    ACCESS_WRITING
};

// Where a bad address lies, from the nearest block or variable.
enum side {
    SIDE_UNKNOWN,
    SIDE_BEFORE,
    SIDE_AFTER
};

// An argument that is not known is 0 or NULL.
struct finding {
    enum finding_kind kind;
    long long index;
    bool index_has_wrapped; // it is unsigned, and stands for one this far below 0
    long long size;
    long limit;
    const char *name;
    const char *type;
    const char *value; // as C would write it
    enum access access;
    enum side side;
    bool is_after_end_of_input;

    struct place fault;
    struct place allocated;
    struct place freed;
};

// As cards spell it: "bad_index". FINDING_COUNT for a name that is none.
const char *finding_name(enum finding_kind kind);
enum finding_kind finding_named(const char *name);

enum cause finding_cause(enum finding_kind kind);

// The place to look first: the fault, or else where the block came from.
struct place finding_place(const struct finding *finding);

#endif
