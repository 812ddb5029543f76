// The sanitizers take longer to turn addresses into lines than a whole check
// takes, so they are told not to. addr2line does the few that matter.
#include "check/locate.h"

#include <limits.h>
#include <string.h>

#include "base/display.h"
#include "base/pattern.h"

enum {
    FRAMES_A_STACK = 8
};

enum stack {
    STACK_FAULT,
    STACK_ALLOCATED,
    STACK_FREED,
    STACK_COUNT
};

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
    if (finding->kind == FINDING_STACK_OVERFLOW && fault->count == FRAMES_A_STACK) {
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

bool locate_failures(const struct workshop *workshop, const struct trial *trial,
                     struct sources files, struct verdict *verdict, struct error *error) {
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed &&
            !finding_locate(workshop, trial_first_failure(trial, task->id)->report, LEARNER_LIBRARY,
                            sources_paths(files), &task->failure.finding, error)) {
            return false;
        }
    }
    return true;
}
