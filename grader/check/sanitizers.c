#include "check/sanitizers.h"

// A fresh block is filled, so that code which counts on zeros fails every time.
// The small quarantine keeps honest churn from growing past the memory limit.
static const char SANITIZER_OPTIONS[] =
    "symbolize=0:print_stacktrace=1:color=never:print_summary=0";
static const char ADDRESS_OPTIONS[] =
    "verify_asan_link_order=0:detect_stack_use_after_return=1:quarantine_size_mb=16:"
    "max_malloc_fill_size=1048576:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
    "strict_string_checks=0:detect_odr_violation=0:print_legend=0";
// memcmp may be given structs, whose padding nobody sets. An unset part of
// what it compares is left to the first pass, which fills that with a pattern.
static const char UNSET_OPTIONS[] = "intercept_memcmp=0:poison_in_free=0";

struct strings sanitizer_variables(const char *more) {
    return STRINGS(format("ASAN_OPTIONS=%s:%s:%s", SANITIZER_OPTIONS, ADDRESS_OPTIONS, more),
                   format("MSAN_OPTIONS=%s:%s:%s", SANITIZER_OPTIONS, UNSET_OPTIONS, more),
                   format("UBSAN_OPTIONS=%s:%s", SANITIZER_OPTIONS, more));
}
