#include "check/recording.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "check/cache.h"
#include "check/journal.h"

#ifndef TRAP_INSTRUCTION
#define TRAP_INSTRUCTION ""
#endif

enum {
    LARGEST_JOURNAL = 32 * MEGABYTE
};

static const char RECORDER[] = "tests/harness/recorder";

// It watches the sanitizers' work, so is built without them.
static const char RECORDER_OPTIONS[] = "-fno-sanitize=all -O1 -D_GNU_SOURCE -fvisibility=hidden "
                                       "-Itests/harness -shared -o " RECORDER_LIBRARY;

// In the assembly, `.loc` marks where the code of a line begins. Line 0 is no line.
static const char ADD_TRAPS[] = "s/^\\t\\.loc[ \\t]+[0-9]+ [1-9].*/&\\n\\t" TRAP_INSTRUCTION "/;"
                                "s/^\\tretq?\\b/\\t" TRAP_INSTRUCTION "\\n&/";

// A compiler that knows that a finding ends the program reuses, on the way to
// it, all the registers that lead to the variables. So the run is told to end instead.
static const char TRACED_OPTIONS[] = "-S -fsanitize-recover=undefined,float-cast-overflow "
                                     "-D__assert_fail=recorder_assert_fail";
static const char END_AT_FINDING[] = ":halt_on_error=1";

bool recording_is_possible(void) {
    return !text_is_empty(TRAP_INSTRUCTION);
}

static bool build_recorder(const char *scratch, const void *context, struct strings *kept,
                           struct error *error) {
    const struct workshop workshop = workshop_trusted(context, scratch);
    struct strings rest = text_split(RECORDER_OPTIONS, " ");
    strings_add_all(&rest, folder_paths(RECORDER, ".c"));
    APPEND(rest, "-ldw");
    *kept = STRINGS(RECORDER_LIBRARY);
    const struct toolchain *toolchain = workshop.toolchain;
    return workshop_copy(&workshop, folder_paths(RECORDER, ""), error) &&
           workshop_require(&workshop, toolchain_command(toolchain, toolchain->compile, rest),
                            error);
}

bool recording_stage(const struct workshop *workshop, struct error *error) {
    if (!recording_is_possible()) {
        return fail(error, "Traces need an x86-64 or ARM64 processor.");
    }
    struct digest digest = digest_begin(workshop->toolchain->identity);
    digest_add_files(&digest, folder_paths(RECORDER, ""));
    const char *folder =
        cache_product("recorders", digest_end(&digest), build_recorder, workshop, error);
    return folder != NULL && workshop_borrow(workshop, path_join(folder, RECORDER_LIBRARY), error);
}

static void add_with_traps(struct steps *steps, struct strings compiling) {
    const char *object = compiling.items[text_index("-o", compiling.items, compiling.count) + 1];
    const char *assembly = format("%s.s", object);
    struct strings words = {0};
    for (size_t i = 0; i < compiling.count; i++) {
        const char *word = compiling.items[i];
        if (!text_equal(word, "-c")) {
            APPEND(words, text_equal(word, object) ? assembly : word);
        }
    }
    strings_add_all(&words, text_split(TRACED_OPTIONS, " "));
    APPEND(*steps, words);
    APPEND(*steps, STRINGS("sed", "-E", "-i", ADD_TRAPS, assembly));
    APPEND(*steps, STRINGS(compiling.items[0], "-c", assembly, "-o", object));
}

struct steps recording_steps(const struct workshop *workshop, struct steps plain) {
    struct steps steps = {0};
    for (size_t i = 0; i < plain.count; i++) {
        const struct strings step = plain.items[i];
        if (text_equal(step.items[0], workshop->toolchain->compiler) && strings_have(step, "-c")) {
            add_with_traps(&steps, step);
        } else {
            APPEND(steps, step);
        }
    }
    return steps;
}

struct strings recording_libraries(const struct workshop *workshop) {
    return STRINGS("-Wl,--no-as-needed", path_join(workshop->folder, RECORDER_LIBRARY));
}

void recording_ask(const struct workshop *workshop, struct recording recording,
                   struct command *command) {
    struct strings variables =
        STRINGS(format(ENV_TRACE_FOLDER "=%s", workshop->folder),
                format(ENV_TRACE_SOURCES "=%s", strings_join(sources_paths(recording.files), "\n")),
                format(ENV_TRACE_CASE "=%d", recording.case_number),
                format(ENV_TRACE_CPU_MS "=%d", recording.cpu_ms));
    for (size_t i = 0; i < command->variables.count; i++) {
        const char *variable = command->variables.items[i];
        APPEND(variables,
               format("%s%s", variable, text_starts(variable, "UBSAN_") ? END_AT_FINDING : ""));
    }
    command->variables = variables;
}

static struct bytes take_file(const struct workshop *workshop, const char *name) {
    const char *path = path_join(workshop->folder, name);
    struct bytes contents;
    const bool exists = file_read_untrusted(path, LARGEST_JOURNAL, &contents);
    tree_remove(path);
    return exists ? contents : text_bytes("");
}

struct trace recording_read(const struct workshop *workshop, struct recording recording) {
    struct strings parts = {0};
    for (int i = 0; i < TRACE_STEP_FILES; i++) {
        APPEND(parts, take_file(workshop, format(TRACE_STEPS_FILE, i)).data);
    }
    return journal_parse(parts, take_file(workshop, TRACE_OUTPUT_FILE), recording.files);
}

struct sources followed_files(struct sources files) {
    struct sources own = {0};
    for (size_t i = 0; i < files.count; i++) {
        if (!files.items[i].is_given) {
            APPEND(own, files.items[i]);
        }
    }
    return own;
}
