#include "verdict/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/display.h"
#include "base/pattern.h"

enum {
    LONGEST_ARGUMENT = 300
};

// The first pattern that fits gives the kind. An argument is the group with
// that number; 0 for none.
struct reading {
    const char *pattern;
    enum finding_kind kind;
    size_t index;
    size_t size;
    size_t value;
    size_t type;
    size_t name;
};

// What follows "runtime error: ".
static const struct reading UNDEFINED_READINGS[] = {
    {"^index (-?[0-9]+) out of bounds( for type '[^[]*\\[([0-9]+)\\])?", FINDING_BAD_INDEX,
     .index = 1, .size = 3},
    {"null pointer", .kind = FINDING_NULL_POINTER},
    {"insufficient space", .kind = FINDING_OUTSIDE_OBJECT},
    {"misaligned address", .kind = FINDING_MISALIGNED},
    {"^left shift of (negative value )?(-?[0-9]+)", FINDING_SHIFT_OF_SIGNED, .value = 2},
    {"^(signed integer overflow: )?(.*) cannot be represented in type '([^']*)'", FINDING_OVERFLOW,
     .value = 2, .type = 3},
    {"^division by zero", .kind = FINDING_DIVISION_BY_ZERO},
    {"^shift exponent (-?[0-9]+)", FINDING_SHIFT_COUNT, .value = 1},
    {"^(.*) is outside the range of representable values of type '([^']*)'", FINDING_BAD_CONVERSION,
     .value = 1, .type = 2},
    {"not a valid value for type '(_Bool|bool)'", .kind = FINDING_BAD_BOOL},
    {"^variable length array bound evaluates to non-positive value (-?[0-9]+)",
     FINDING_BAD_ARRAY_LENGTH, .value = 1},
    {"pointer index expression|unsigned offset|pointer overflow", .kind = FINDING_POINTER_OVERFLOW},
    {"(.*)", FINDING_OTHER_UNDEFINED, .name = 1},
};

#define ADDRESS "ERROR: AddressSanitizer: "

// A whole report of AddressSanitizer or LeakSanitizer.
static const struct reading ADDRESS_READINGS[] = {
    {"hard rss limit exhausted", .kind = FINDING_MEMORY_LIMIT},
    {ADDRESS "(requested allocation size|calloc parameters overflow)",
     .kind = FINDING_HUGE_ALLOCATION},
    {ADDRESS "heap-buffer-overflow(.* ([0-9]+)-byte region)?", FINDING_OUTSIDE_BLOCK, .size = 2},
    {ADDRESS "(dynamic-)?stack-buffer-(.*'([^'\n]+)'( \\(line [0-9]+\\))? <== Memory)?",
     FINDING_OUTSIDE_LOCAL, .name = 3},
    {ADDRESS "global-buffer-overflow(.*(right of|after) global variable '([A-Za-z_0-9]+)')?",
     FINDING_OUTSIDE_GLOBAL, .name = 3},
    {ADDRESS "(unknown-crash|use-after-poison)", .kind = FINDING_OUTSIDE_OBJECT},
    {ADDRESS "heap-use-after-free", .kind = FINDING_USE_AFTER_FREE},
    {ADDRESS "stack-use-after-return", .kind = FINDING_USE_AFTER_RETURN},
    {ADDRESS "stack-use-after-scope", .kind = FINDING_USE_AFTER_SCOPE},
    {ADDRESS "attempting double-free", .kind = FINDING_DOUBLE_FREE},
    {ADDRESS "attempting free", .kind = FINDING_BAD_FREE},
    {ADDRESS "[a-z]+-param-overlap", .kind = FINDING_OVERLAP},
    {ADDRESS "negative-size-param", .kind = FINDING_NEGATIVE_SIZE},
    {ADDRESS "stack-overflow", .kind = FINDING_STACK_OVERFLOW},
    {ADDRESS "SEGV.*address points to the zero page", .kind = FINDING_NULL_ADDRESS},
    {ADDRESS "(SEGV|BUS)", .kind = FINDING_WILD_ADDRESS},
    {ADDRESS "ABRT", .kind = FINDING_ABORT},
    {ADDRESS "(ILL|TRAP)", .kind = FINDING_ILLEGAL_INSTRUCTION},
    {ADDRESS "FPE", .kind = FINDING_DIVISION_BY_ZERO},
    {ADDRESS "([A-Za-z-]+)", FINDING_OTHER_MEMORY_ERROR, .name = 1},
    {"leak of ([0-9]+) byte", FINDING_LEAK, .size = 1},
};

static const struct {
    const char *pattern;
    const char *cure;
} MACHINE_FAULTS[] = {
    {"LeakSanitizer has encountered a fatal error",
     "The leak check could not run, because this machine denies ptrace. Do not run the grader "
     "under gdb or strace; in a container, add --cap-add=SYS_PTRACE; or set "
     "kernel.yama.ptrace_scope to 0 or 1."},
    {"Shadow memory range interleaves|ReserveShadowMemoryRange failed",
     "AddressSanitizer could not reserve its memory. Remove any `ulimit -v`, and set "
     "vm.mmap_rnd_bits to 28."},
    {"Sanitizer:? (failed to allocate|out of memory|out-of-memory)",
     "The machine ran out of memory. Close other programs, or use a smaller JOBS=."},
};

const char *report_machine_fault(const char *report) {
    for (size_t i = 0; i < COUNT(MACHINE_FAULTS); i++) {
        if (pattern_match(MACHINE_FAULTS[i].pattern, report, NULL)) {
            return MACHINE_FAULTS[i].cure;
        }
    }
    return NULL;
}

static const char *text_in(struct strings groups, size_t group) {
    return group == 0 || text_is_empty(groups.items[group])
               ? NULL
               : text_clip(printable_line(groups.items[group]), LONGEST_ARGUMENT);
}

static void read_index(const char *digits, struct finding *finding) {
    errno = 0;
    finding->index = strtoll(digits, NULL, 10);
    if (errno == ERANGE) {
        finding->index = (long long)strtoull(digits, NULL, 10);
        finding->index_has_wrapped = true;
    }
}

static struct finding read_first(const struct reading readings[], size_t count, const char *text) {
    for (const struct reading *reading = readings; reading < readings + count; reading++) {
        struct strings groups;
        if (!pattern_match(reading->pattern, text, &groups)) {
            continue;
        }
        struct finding finding = {
            .kind = reading->kind,
            .size = reading->size == 0 ? 0 : strtoll(groups.items[reading->size], NULL, 10),
            .name = text_in(groups, reading->name),
            .type = text_in(groups, reading->type),
            .value = text_in(groups, reading->value),
        };
        if (reading->index != 0) {
            read_index(groups.items[reading->index], &finding);
        }
        return finding;
    }
    return (struct finding){.kind = FINDING_NONE};
}

// An address between two globals is described from both. The first stands.
static enum side side_in(const char *report) {
    struct strings parts;
    if (!pattern_match(
            "buffer-underflow|is located [0-9]+ bytes (to the left of|before|(to the right of|after|inside of))",
            report, &parts)) {
        return SIDE_UNKNOWN;
    }
    return text_is_empty(parts.items[2]) ? SIDE_BEFORE : SIDE_AFTER;
}

struct finding report_finding(const char *report) {
    struct strings parts;
    if (pattern_match("runtime error: ([^\n]*)", report, &parts)) {
        return read_first(UNDEFINED_READINGS, COUNT(UNDEFINED_READINGS), parts.items[1]);
    }
    struct finding finding = read_first(ADDRESS_READINGS, COUNT(ADDRESS_READINGS), report);
    if (pattern_match("\n(READ|WRITE) of size", report, &parts)) {
        finding.access = text_equal(parts.items[1], "READ") ? ACCESS_READING : ACCESS_WRITING;
    }
    finding.side = side_in(report);
    return finding;
}

// How the last part of MemorySanitizer's report begins.
static const struct reading UNSET_READINGS[] = {
    {"^created by an allocation of 'retval'", .kind = FINDING_MISSING_RETURN},
    {"^created by an allocation of '([^']*)'", FINDING_UNSET_VARIABLE, .name = 1},
    {"^created by a heap allocation", .kind = FINDING_UNSET_BLOCK},
};

static const char UNSET_HEADLINE[] = "MemorySanitizer: use-of-uninitialized-value";

bool report_is_of_unset(const char *report) {
    return text_has(report, UNSET_HEADLINE);
}

struct unset_report report_unset(const char *report) {
    static const char NEXT_PART[] = "Uninitialized value was ";
    struct unset_report parts = {0};
    const char *rest = strstr(report, UNSET_HEADLINE);
    for (const char *end = NULL; rest != NULL && (end = strstr(rest, NEXT_PART)) != NULL;) {
        const char *stack = text_copy(rest, (size_t)(end - rest));
        if (parts.use == NULL) {
            parts.use = stack;
        } else {
            APPEND(parts.stores, stack);
        }
        parts.origin = rest = end + strlen(NEXT_PART);
    }
    if (parts.origin != NULL) {
        parts.finding = read_first(UNSET_READINGS, COUNT(UNSET_READINGS), parts.origin);
    }
    return parts;
}

bool report_is_unset_trouble(const char *report) {
    return pattern_match("MemorySanitizer(: CHECK failed| can not mmap|:DEADLYSIGNAL)|"
                         "FATAL: (Code|Memory range) 0x",
                         report, NULL);
}

const char *report_undefined_symbol(const char *report) {
    struct strings parts;
    return pattern_match("undefined symbol: ([A-Za-z0-9_]+)", report, &parts) ? parts.items[1]
                                                                              : NULL;
}
