// Why a run was stopped. The harness and the grader share these kinds, and the
// grader alone has words for them.
#ifndef GUARD_REASON_H
#define GUARD_REASON_H

#include <stdbool.h>

// The comments name the arguments that each kind has.
enum finding_kind {
    FINDING_NONE, // a plain wrong answer

    // The guard finds these.
    FINDING_READ_WITHOUT_INPUT,
    FINDING_TIMEOUT, // limit: seconds of CPU
    FINDING_STALL, // limit: seconds by the clock
    FINDING_MEMORY_LIMIT, // limit: megabytes
    FINDING_OUTPUT_LIMIT, // limit: megabytes
    FINDING_FILE_LIMIT, // limit: megabytes
    FINDING_PROCESS_LIMIT, // limit: processes
    FINDING_FILE_LEFT_OPEN,
    FINDING_EXIT,
    FINDING_EARLY_END, // the process ended in some other way
    FINDING_FAILED_ASSERTION, // name: its condition
    FINDING_MISSING_FUNCTION, // name: one of the header's
    FINDING_UNDEFINED_FUNCTION, // name: one that is called, and written nowhere
    FINDING_FORBIDDEN_CALL, // name
    FINDING_SIGNAL, // name
    FINDING_KEPT_BLOCK, // only a global or static variable still points to it
    FINDING_MEMBER_OVERRUN, // name: the member, as written; limit: its bytes

    // The grader finds these in the source.
    FINDING_CHECK_SWITCHED_OFF, // name: the word that does it
    FINDING_MISSING_CALL, // name: the function that a rule asks for
    FINDING_NO_RECURSION, // name: the function that should have it
    FINDING_STATIC_ARRAY,

    // The sanitizers find these, in memory...
    FINDING_BAD_INDEX, // index; size, if the type tells it
    FINDING_OUTSIDE_BLOCK, // side; size: bytes
    FINDING_OUTSIDE_LOCAL, // name
    FINDING_OUTSIDE_GLOBAL, // name; side
    FINDING_OUTSIDE_OBJECT, // of some other sort
    FINDING_USE_AFTER_FREE,
    FINDING_USE_AFTER_RETURN,
    FINDING_USE_AFTER_SCOPE,
    FINDING_DOUBLE_FREE,
    FINDING_BAD_FREE,
    FINDING_OVERLAP,
    FINDING_NEGATIVE_SIZE,
    FINDING_MISALIGNED,
    FINDING_OTHER_MEMORY_ERROR, // name: the sanitizer's words
    FINDING_LEAK, // size: bytes
    FINDING_HUGE_ALLOCATION,
    FINDING_NULL_POINTER, // caught before it was followed
    FINDING_NULL_ADDRESS, // followed, with a crash
    FINDING_WILD_ADDRESS,
    FINDING_STACK_OVERFLOW,
    FINDING_ABORT,
    FINDING_ILLEGAL_INSTRUCTION,

    // ...and in values.
    FINDING_OVERFLOW, // value: the calculation; type
    FINDING_DIVISION_BY_ZERO,
    FINDING_SHIFT_COUNT, // value
    FINDING_SHIFT_OF_SIGNED, // value
    FINDING_BAD_CONVERSION, // value; type
    FINDING_BAD_BOOL,
    FINDING_BAD_ARRAY_LENGTH, // value
    FINDING_POINTER_OVERFLOW,
    FINDING_UNSET_VARIABLE, // name; allocated: its declaration
    FINDING_UNSET_BLOCK,
    FINDING_MISSING_RETURN, // name; allocated: where that function begins
    FINDING_OTHER_UNDEFINED, // name: the sanitizer's words

    FINDING_COUNT
};

// A finding as the guard gives it.
struct reason {
    enum finding_kind kind;
    long limit;
    const char *name; // or NULL
    bool is_after_end_of_input; // standard input had run out by then
};

#endif
