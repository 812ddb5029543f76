#include "check/build.h"

#include <signal.h>

#include "base/pattern.h"

static const char OUT_OF_MEMORY[] =
    "out of memory|memory exhausted|Cannot allocate memory|bad_alloc|failed to map segment";
static const char OUT_OF_TIME[] = "CPU time limit exceeded";
static const char TOO_LARGE[] =
    "File size limit exceeded|File too large|relocation (truncated|overflow)";
static const char MACHINE_TROUBLE[] =
    "No space left on device|Disk quota exceeded|Input/output error";

static bool past_limit(struct build *build, const char *limit) {
    build->result = BUILD_PAST_LIMIT;
    build->limit = format("Compiling this file went past the limit of %s.", limit);
    return true;
}

// Leaves out the lines that may quote the file, which can say anything.
static const char *tool_complaints(const char *errors) {
    const struct strings lines = text_lines(errors);
    struct strings complaints = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (!pattern_match("^[^: ]+:[0-9]+:[0-9]+: (error|warning|note):", lines.items[i], NULL)) {
            APPEND(complaints, lines.items[i]);
        }
    }
    return strings_join(complaints, "\n");
}

static bool judge_ending(const struct workshop *workshop, const struct ending *ending,
                         struct build *build, struct error *error) {
    *build = (struct build){.diagnostics = diagnostics_parse(ending->errors)};
    if (ending->status == 0) {
        return true;
    }
    const char *complaints = tool_complaints(ending->errors);
    const int seconds = workshop->limits->compile_seconds;
    if (pattern_match(MACHINE_TROUBLE, complaints, NULL) || ending->ran_out_of_time) {
        return fail(error, "The compiler could not finish: %s",
                    ending->ran_out_of_time ? "the machine is too busy." : complaints);
    }
    if (ending->signal == SIGXCPU || pattern_match(OUT_OF_TIME, complaints, NULL)) {
        return past_limit(build, format("%d s of CPU", seconds));
    }
    if (pattern_match(OUT_OF_MEMORY, complaints, NULL)) {
        return past_limit(build, format("%d MB of memory", workshop->limits->compile_mb));
    }
    if (ending->signal == SIGXFSZ || pattern_match(TOO_LARGE, complaints, NULL)) {
        return past_limit(build, "a compiled file's size");
    }
    const struct diagnostic *first = diagnostics_first(build->diagnostics);
    if (first == NULL || !first->is_error) {
        return fail(error, "The compiler failed without blaming the file:\n%s", complaints);
    }
    build->result = BUILD_HAS_ERRORS;
    return true;
}

bool build_start(const struct workshop *workshop, struct steps steps, struct process *process,
                 struct error *error) {
    const struct command command = workshop_command(workshop, steps_in_turn(steps));
    return process_start(&command, process, error);
}

bool build_finish(const struct workshop *workshop, struct process *process, struct build *build,
                  struct error *error) {
    struct ending ending;
    return process_finish(process, &ending, error) && judge_ending(workshop, &ending, build, error);
}

bool build_run(const struct workshop *workshop, struct steps steps, struct build *build,
               struct error *error) {
    struct process process;
    return build_start(workshop, steps, &process, error) &&
           build_finish(workshop, &process, build, error);
}
