#include "verdict/finding.h"

static const struct {
    const char *name;
    enum cause cause;
} KINDS[FINDING_COUNT] = {
    [FINDING_NONE] = {"none", CAUSE_WRONG_ANSWER},
    [FINDING_READ_WITHOUT_INPUT] = {"read_without_input", CAUSE_WRONG_ANSWER},
    [FINDING_TIMEOUT] = {"timeout", CAUSE_TIMEOUT},
    [FINDING_STALL] = {"stall", CAUSE_TIMEOUT},
    [FINDING_MEMORY_LIMIT] = {"memory_limit", CAUSE_LIMIT},
    [FINDING_OUTPUT_LIMIT] = {"output_limit", CAUSE_LIMIT},
    [FINDING_FILE_LIMIT] = {"file_limit", CAUSE_LIMIT},
    [FINDING_PROCESS_LIMIT] = {"process_limit", CAUSE_LIMIT},
    [FINDING_FILE_LEFT_OPEN] = {"file_left_open", CAUSE_LEAK},
    [FINDING_EXIT] = {"exit", CAUSE_EXITED},
    [FINDING_EARLY_END] = {"early_end", CAUSE_EXITED},
    [FINDING_FAILED_ASSERTION] = {"failed_assertion", CAUSE_CRASH},
    [FINDING_MISSING_FUNCTION] = {"missing_function", CAUSE_MISSING_FUNCTION},
    [FINDING_UNDEFINED_FUNCTION] = {"undefined_function", CAUSE_MISSING_FUNCTION},
    [FINDING_FORBIDDEN_CALL] = {"forbidden_call", CAUSE_FORBIDDEN_CALL},
    [FINDING_SIGNAL] = {"signal", CAUSE_CRASH},
    [FINDING_KEPT_BLOCK] = {"kept_block", CAUSE_LEAK},
    [FINDING_MEMBER_OVERRUN] = {"member_overrun", CAUSE_MEMORY_ERROR},
    [FINDING_CHECK_SWITCHED_OFF] = {"check_switched_off", CAUSE_FORBIDDEN_CALL},
    [FINDING_MISSING_CALL] = {"missing_call", CAUSE_FORBIDDEN_CALL},
    [FINDING_NO_RECURSION] = {"no_recursion", CAUSE_FORBIDDEN_CALL},
    [FINDING_STATIC_ARRAY] = {"static_array", CAUSE_FORBIDDEN_CALL},
    [FINDING_BAD_INDEX] = {"bad_index", CAUSE_MEMORY_ERROR},
    [FINDING_OUTSIDE_BLOCK] = {"outside_block", CAUSE_MEMORY_ERROR},
    [FINDING_OUTSIDE_LOCAL] = {"outside_local", CAUSE_MEMORY_ERROR},
    [FINDING_OUTSIDE_GLOBAL] = {"outside_global", CAUSE_MEMORY_ERROR},
    [FINDING_OUTSIDE_OBJECT] = {"outside_object", CAUSE_MEMORY_ERROR},
    [FINDING_USE_AFTER_FREE] = {"use_after_free", CAUSE_MEMORY_ERROR},
    [FINDING_USE_AFTER_RETURN] = {"use_after_return", CAUSE_MEMORY_ERROR},
    [FINDING_USE_AFTER_SCOPE] = {"use_after_scope", CAUSE_MEMORY_ERROR},
    [FINDING_DOUBLE_FREE] = {"double_free", CAUSE_MEMORY_ERROR},
    [FINDING_BAD_FREE] = {"bad_free", CAUSE_MEMORY_ERROR},
    [FINDING_OVERLAP] = {"overlap", CAUSE_MEMORY_ERROR},
    [FINDING_NEGATIVE_SIZE] = {"negative_size", CAUSE_MEMORY_ERROR},
    [FINDING_MISALIGNED] = {"misaligned", CAUSE_MEMORY_ERROR},
    [FINDING_OTHER_MEMORY_ERROR] = {"other_memory_error", CAUSE_MEMORY_ERROR},
    [FINDING_LEAK] = {"leak", CAUSE_LEAK},
    [FINDING_HUGE_ALLOCATION] = {"huge_allocation", CAUSE_LIMIT},
    [FINDING_NULL_POINTER] = {"null_pointer", CAUSE_CRASH},
    [FINDING_NULL_ADDRESS] = {"null_address", CAUSE_CRASH},
    [FINDING_WILD_ADDRESS] = {"wild_address", CAUSE_CRASH},
    [FINDING_STACK_OVERFLOW] = {"stack_overflow", CAUSE_CRASH},
    [FINDING_ABORT] = {"abort", CAUSE_CRASH},
    [FINDING_ILLEGAL_INSTRUCTION] = {"illegal_instruction", CAUSE_CRASH},
    [FINDING_OVERFLOW] = {"overflow", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_DIVISION_BY_ZERO] = {"division_by_zero", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_SHIFT_COUNT] = {"shift_count", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_SHIFT_OF_SIGNED] = {"shift_of_signed", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_BAD_CONVERSION] = {"bad_conversion", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_BAD_BOOL] = {"bad_bool", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_BAD_ARRAY_LENGTH] = {"bad_array_length", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_POINTER_OVERFLOW] = {"pointer_overflow", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_UNSET_VARIABLE] = {"unset_variable", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_UNSET_BLOCK] = {"unset_block", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_MISSING_RETURN] = {"missing_return", CAUSE_UNDEFINED_BEHAVIOR},
    [FINDING_OTHER_UNDEFINED] = {"other_undefined", CAUSE_UNDEFINED_BEHAVIOR},
};

const char *finding_name(enum finding_kind kind) {
    return KINDS[kind].name;
}

enum finding_kind finding_named(const char *name) {
    enum finding_kind kind = FINDING_NONE;
    while (kind < FINDING_COUNT && !text_equal(name, KINDS[kind].name)) {
        kind++;
    }
    return kind;
}

enum cause finding_cause(enum finding_kind kind) {
    return KINDS[kind].cause;
}

struct place finding_place(const struct finding *finding) {
    return finding->fault.line > 0 ? finding->fault : finding->allocated;
}
