// The sanitizers take longer to turn addresses into lines than a whole check
// takes, so they are told not to. addr2line does the few that matter.
#include "check/finding.h"

#include <limits.h>
#include <string.h>

#include "base/encoding.h"
#include "base/pattern.h"

enum {
    FRAMES_A_STACK = 8,
    LONGEST_WORDS = 300
};

// A fresh block is filled, so that code which counts on zeros fails every time.
// The small quarantine keeps honest churn from growing past the memory limit.
static const char SANITIZER_OPTIONS[] =
    "symbolize=0:print_stacktrace=1:color=never:print_summary=0";
static const char ADDRESS_OPTIONS[] =
    "verify_asan_link_order=0:detect_stack_use_after_return=1:quarantine_size_mb=16:"
    "max_malloc_fill_size=1048576:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
    "strict_string_checks=0:detect_odr_violation=0:print_legend=0";

// Each pattern's first group is a detail worth keeping.
static const char *const DETAILS[] = {
    "\n((READ|WRITE) of size [0-9]+)",
    "caused by a (READ|WRITE) memory access",
    "address points to the (zero page)",
    "is located ([0-9]+ bytes [a-z ]+ ([0-9]+-byte region|global variable '[^']*'))",
    "('[^'\n]+')( \\(line [0-9]+\\))? <== Memory access at offset",
};

static const struct {
    const char *pattern;
    enum cause cause;
} CAUSES[] = {
    {"^leak", CAUSE_LEAK},
    {"^(allocation-size-too-big|calloc-overflow|memory limit)", CAUSE_LIMIT},
    {"^(SEGV|BUS|ILL|ABRT|TRAP|stack-overflow)|null pointer", CAUSE_CRASH},
    {"^runtime error: .*(out of bounds|insufficient space|misaligned)", CAUSE_MEMORY_ERROR},
    {"^(runtime error|FPE)", CAUSE_UNDEFINED_BEHAVIOR},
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

enum stack {
    STACK_FAULT,
    STACK_ALLOCATED,
    STACK_FREED,
    STACK_COUNT
};

struct strings sanitizer_variables(const char *more) {
    return STRINGS(format("ASAN_OPTIONS=%s:%s:%s", SANITIZER_OPTIONS, ADDRESS_OPTIONS, more),
                   format("UBSAN_OPTIONS=%s:%s", SANITIZER_OPTIONS, more));
}

static const char *address_words(const char *report, const char *kind) {
    struct strings details = {0};
    for (size_t i = 0; i < COUNT(DETAILS); i++) {
        struct strings parts;
        if (pattern_match(DETAILS[i], report, &parts)) {
            APPEND(details, parts.items[1]);
        }
    }
    return details.count == 0 ? kind : format("%s: %s", kind, strings_join(details, ", "));
}

static const char *raw_words(const char *report) {
    struct strings parts;
    if (pattern_match("runtime error: [^\n]*", report, &parts)) {
        return parts.items[0];
    }
    if (pattern_match("hard rss limit exhausted", report, NULL)) {
        return "memory limit";
    }
    if (pattern_match("AddressSanitizer: requested allocation size", report, NULL)) {
        return "allocation-size-too-big";
    }
    if (pattern_match("AddressSanitizer: calloc parameters overflow", report, NULL)) {
        return "calloc-overflow";
    }
    if (pattern_match("ERROR: AddressSanitizer: (attempting )?([A-Za-z-]+)", report, &parts)) {
        return address_words(report,
                             text_equal(parts.items[2], "free") ? "bad-free" : parts.items[2]);
    }
    if (pattern_match("leak of ([0-9]+) byte\\(s\\) in ([0-9]+) object", report, &parts)) {
        return format("leak: %s bytes in %s blocks", parts.items[1], parts.items[2]);
    }
    return NULL;
}

const char *finding_words(const char *report) {
    const char *words = raw_words(report);
    return words == NULL ? NULL : text_clip(printable_line(words), LONGEST_WORDS);
}

enum cause finding_cause(const char *words) {
    for (size_t i = 0; i < COUNT(CAUSES); i++) {
        if (pattern_match(CAUSES[i].pattern, words, NULL)) {
            return CAUSES[i].cause;
        }
    }
    return CAUSE_MEMORY_ERROR;
}

const char *finding_machine_fault(const char *report) {
    for (size_t i = 0; i < COUNT(MACHINE_FAULTS); i++) {
        if (pattern_match(MACHINE_FAULTS[i].pattern, report, NULL)) {
            return MACHINE_FAULTS[i].cure;
        }
    }
    return NULL;
}

// The stack that the lines after this one belong to; STACK_COUNT for none.
static enum stack stack_after(const char *line, enum stack current) {
    if (text_has(line, "freed by thread")) {
        return STACK_FREED;
    }
    if (text_has(line, "allocated by thread") || text_has(line, "allocated from:")) {
        return STACK_ALLOCATED;
    }
    return text_has(line, "is located in stack of") ? STACK_COUNT : current;
}

// A frame reads "#3 0x7f0012345678  (/some/folder/learner.so+0x11d9)".
static void collect_frames(const char *report, const char *binary, struct strings stacks[]) {
    const char *marker = format("/%s+0x", binary);
    const struct strings lines = text_lines(report);
    enum stack stack = STACK_FAULT;
    for (size_t i = 0; i < lines.count; i++) {
        stack = stack_after(lines.items[i], stack);
        const char *found = strstr(lines.items[i], marker);
        if (found != NULL && stack != STACK_COUNT && stacks[stack].count < FRAMES_A_STACK) {
            const char *digits = found + strlen(marker);
            APPEND(stacks[stack],
                   format("0x%.*s", (int)strspn(digits, "0123456789abcdef"), digits));
        }
    }
}

// addr2line answers each address with two lines: a function, and file:line.
static struct place first_place(struct strings answers, size_t first, size_t count,
                                struct strings sources) {
    for (size_t i = first; i < first + count && 2 * i + 1 < answers.count; i++) {
        struct strings parts;
        struct place place = {.function = printable_line(answers.items[2 * i])};
        if (!pattern_match("^(.*):([0-9]+)", answers.items[2 * i + 1], &parts) ||
            !text_to_int(parts.items[2], 1, INT_MAX, &place.line)) {
            continue;
        }
        for (size_t j = 0; j < sources.count; j++) {
            if (text_ends(parts.items[1], sources.items[j])) {
                place.file = sources.items[j];
                return place;
            }
        }
    }
    return (struct place){0};
}

bool finding_locate(const struct workshop *workshop, const char *report, const char *binary,
                    struct strings sources, struct finding *finding, struct error *error) {
    struct strings stacks[STACK_COUNT] = {0};
    collect_frames(report, binary, stacks);
    // The stack ran out wherever it happened to. The call that repeats is further down.
    struct strings *fault = &stacks[STACK_FAULT];
    if (text_starts(finding->words, "stack-overflow") && fault->count == FRAMES_A_STACK) {
        *fault = STRINGS(fault->items[FRAMES_A_STACK - 1]);
    }

    struct strings words = STRINGS("addr2line", "--functions", "-e", binary);
    const size_t options = words.count;
    for (enum stack stack = STACK_FAULT; stack < STACK_COUNT; stack++) {
        strings_add_all(&words, stacks[stack]);
    }
    if (words.count == options) {
        return true;
    }
    const struct command command = workshop_command(workshop, words);
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    const struct strings answers = text_lines(ending.output);
    struct place *places[STACK_COUNT] = {&finding->fault, &finding->allocated, &finding->freed};
    size_t first = 0;
    for (enum stack stack = STACK_FAULT; stack < STACK_COUNT; stack++) {
        *places[stack] = first_place(answers, first, stacks[stack].count, sources);
        first += stacks[stack].count;
    }
    return true;
}
