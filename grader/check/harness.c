#include "check/harness.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "guard/record.h"
#include "process/jobs.h"
#include "process/steps.h"
#include "unset/calls.h"

enum {
    COMPILERS_AT_ONCE = 3
};

static const char HARNESS[] = "tests/harness";

// tests/harness/guard/calls.c has the wrappers of these...
static const char LIBRARY_CALLS[] =
    "exit _exit _Exit quick_exit __assert_fail malloc calloc realloc fopen fclose fork";
// ...and tests/harness/runner/worker.c of these.
static const char CRITERION_CALLS[] =
    "criterion_internal_test_setup criterion_internal_test_main criterion_internal_test_teardown "
    "criterion_send_assert cri_asserts_passed_incr cri_assert_node_send";

// Hidden, the tests' own helpers are out of the learner's reach. A misspelt
// function must not compile, or it would look like one of theirs. Criterion
// hands its workers data that is not aligned.
static const char TEST_OPTIONS[] = "-D_GNU_SOURCE -fvisibility=hidden -Itests/harness "
                                   "-Werror=implicit-function-declaration -fno-sanitize=alignment";

// The guard stays as written, since its frames are read in a report. So do tests:
// optimised, `x == 0 || x == 1` no longer looks at a bit that may be unset.
static const char OPTIMISED[] = "-O1 -fno-optimize-sibling-calls";

// The learner's code is never given the address of one of the harness's own
// variables, so they need not be kept from reuse once their function returns.
static const char PLAIN_FRAMES[] = "--param=asan-use-after-return=0";

// Each object is made from some of the harness's folders.
enum part {
    PART_GUARD,
    PART_LAUNCHER,
    PART_SHARED,
    PART_CRITERION,
    PART_DIRECT,
    PART_UNSET,
    PART_COUNT
};

static const struct {
    const char *object;
    const char *folders;
    bool is_optimised; // it runs in every case of every test
} PARTS[PART_COUNT] = {
    [PART_GUARD] = {"guard.o", "guard"},
    [PART_LAUNCHER] = {"launcher.o", "launcher"},
    [PART_SHARED] = {"shared.o", "core posix", true},
    [PART_CRITERION] = {"criterion.o", "runner"},
    [PART_DIRECT] = {"direct.o", "direct forking"},
    [PART_UNSET] = {"unset.o", "unset", true},
};

const char *runner_file(enum runner runner) {
    return runner == RUNNER_DIRECT ? DIRECT_FILE : RUNNER_FILE;
}

static struct strings harness_files(void) {
    const struct strings names = folder_files(HARNESS);
    struct strings paths = {0};
    for (size_t i = 0; i < names.count; i++) {
        if (text_ends(names.items[i], ".c") || text_ends(names.items[i], ".h")) {
            APPEND(paths, path_join(HARNESS, names.items[i]));
        }
    }
    return paths;
}

const char *harness_key(const struct toolchain *toolchain) {
    struct digest digest = digest_begin(toolchain->identity);
    digest_add_files(&digest, harness_files());
    return digest_end(&digest);
}

struct compilations {
    const struct workshop *workshop;
    struct steps steps;
    const char *complaint; // NULL if all went well
};

static const char *compile_one(size_t index, void *context) {
    const struct compilations *all = context;
    struct error error;
    return workshop_require(all->workshop, all->steps.items[index], &error) ? "" : error.message;
}

static void note_complaint(size_t index, const char *reply, void *context) {
    (void)index;
    struct compilations *all = context;
    if (all->complaint == NULL && (reply == NULL || reply[0] != '\0')) {
        all->complaint = reply == NULL ? "The compiler's job was killed." : reply;
    }
}

static bool compile_together(const struct workshop *workshop, struct strings paths,
                             struct strings options, const char *object, struct error *error) {
    const struct toolchain *toolchain = workshop->toolchain;
    struct compilations all = {.workshop = workshop};
    struct strings joining = STRINGS("ld", "-r", "-o", object);
    for (size_t i = 0; i < paths.count; i++) {
        if (!text_ends(paths.items[i], ".c")) {
            continue;
        }
        const char *part = format("%s.o", paths.items[i]);
        struct strings rest = text_split(TEST_OPTIONS, " ");
        strings_add_all(&rest, options);
        strings_add_all(&rest, STRINGS("-c", paths.items[i], "-o", part));
        APPEND(all.steps, toolchain_command(toolchain, toolchain->compile, rest));
        APPEND(joining, part);
    }
    const struct batch batch = {all.steps.count, COMPILERS_AT_ONCE, compile_one, note_complaint,
                                &all};
    return jobs_run(&batch, error) && (all.complaint == NULL || fail(error, "%s", all.complaint)) &&
           workshop_require(workshop, joining, error);
}

bool harness_compile_tests(const struct workshop *workshop, struct strings files,
                           const char *object, struct error *error) {
    return workshop_copy(workshop, harness_files(), error) &&
           workshop_copy(workshop, files, error) &&
           compile_together(workshop, files, include_options(files), object, error);
}

static struct strings wrapping(struct strings functions) {
    return STRINGS(format("-Wl,--wrap=%s", strings_join(functions, ",--wrap=")));
}

struct strings harness_unset_calls(void) {
#define NAME_OF(type, name) " " #name
    return text_split(
        UNSET_WRAPPED_CALLS UNSET_FUNCTIONS_OF_ONE(NAME_OF) UNSET_FUNCTIONS_OF_TWO(NAME_OF), " ");
#undef NAME_OF
}

struct strings harness_unset_linking(const char *built) {
    struct strings options = wrapping(harness_unset_calls());
    APPEND(options, path_join(built, PARTS[PART_UNSET].object));
    return options;
}

struct strings harness_wrapping(const struct toolchain *toolchain) {
    struct strings functions = text_split(format("%s %s", LIBRARY_CALLS, CRITERION_CALLS), " ");
    if (toolchain->finds_unset_values) {
        strings_add_all(&functions, harness_unset_calls());
    }
    return wrapping(functions);
}

static bool link_program(const struct workshop *workshop, const char *built, const char *name,
                         struct strings inputs, struct error *error) {
    struct strings rest = STRINGS("-o", name, "-rdynamic", "-Wl,-S,--no-as-needed");
    strings_add_all(&rest, workshop->toolchain->fast_linker);
    strings_add_all(&rest, inputs);
    if (workshop->toolchain->finds_unset_values) {
        strings_add_all(&rest, harness_unset_linking(built));
    }
    APPEND(rest, "-lm");
    const struct toolchain *toolchain = workshop->toolchain;
    return workshop_require(workshop, toolchain_command(toolchain, toolchain->link_program, rest),
                            error);
}

static bool build_part(const struct workshop *workshop, enum part part, struct error *error) {
    const struct strings folders = text_split(PARTS[part].folders, " ");
    struct strings paths = {0};
    for (size_t i = 0; i < folders.count; i++) {
        strings_add_all(&paths, folder_paths(path_join(HARNESS, folders.items[i]), ".c"));
    }
    struct strings options = text_split(PARTS[part].is_optimised ? OPTIMISED : "", " ");
    if (PARTS[part].is_optimised && !workshop->toolchain->is_clang) {
        APPEND(options, PLAIN_FRAMES);
    }
    return compile_together(workshop, paths, options, PARTS[part].object, error);
}

static bool build_harness(const char *scratch, const void *context, struct strings *kept,
                          struct error *error) {
    const struct workshop workshop = workshop_trusted(context, scratch);
    if (!workshop_copy(&workshop, harness_files(), error)) {
        return false;
    }
    *kept = STRINGS(LAUNCHER_FILE);
    for (enum part part = PART_GUARD; part < PART_COUNT; part++) {
        if (part == (workshop.toolchain->finds_unset_values ? PART_CRITERION : PART_UNSET)) {
            continue;
        }
        if (!build_part(&workshop, part, error)) {
            return false;
        }
        APPEND(*kept, PARTS[part].object);
    }
    return link_program(&workshop, ".", LAUNCHER_FILE,
                        STRINGS(PARTS[PART_GUARD].object, PARTS[PART_LAUNCHER].object), error);
}

const char *harness_built(const struct workshop *workshop, const char *key, struct error *error) {
    return cache_product("harness", key, build_harness, workshop, error);
}

// The learner's own tests call the wrappers, whichever runner loads them. In
// the direct runner those names lead straight to its stand-ins.
static struct strings direct_linking(void) {
    const struct strings names = text_split(CRITERION_CALLS, " ");
    struct strings options = STRINGS("-Wl,--as-needed", "-lffi", "-Wl,--no-as-needed");
    for (size_t i = 0; i < names.count; i++) {
        APPEND(options, format("-Wl,--defsym=__wrap_%s=%s", names.items[i], names.items[i]));
    }
    return options;
}

bool harness_link_runner(const struct workshop *workshop, const char *built, enum runner runner,
                         struct strings inputs, struct error *error) {
    const enum part parts[] = {PART_GUARD, PART_SHARED,
                               runner == RUNNER_DIRECT ? PART_DIRECT : PART_CRITERION};
    for (size_t i = 0; i < COUNT(parts); i++) {
        APPEND(inputs, path_join(built, PARTS[parts[i]].object));
    }
    if (runner == RUNNER_DIRECT) {
        strings_add_all(&inputs, direct_linking());
    } else {
        strings_add_all(&inputs, wrapping(text_split(CRITERION_CALLS, " ")));
        APPEND(
            inputs,
            "-Wl,--wrap=bxf_spawn_struct,-u,bxf_spawn_struct"); // for tests/harness/runner/nursery.c
        strings_add_all(&inputs, workshop->toolchain->criterion);
    }
    return link_program(workshop, built, runner_file(runner), inputs, error);
}
