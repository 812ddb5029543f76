#include "check/harness.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "guard/record.h"
#include "unset/calls.h"

enum {
    BUILD_SECONDS = 120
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

// Each object is made from some of the harness's folders. The slowest comes first.
enum part {
    PART_SHARED,
    PART_DIRECT,
    PART_CRITERION,
    PART_UNSET,
    PART_GUARD,
    PART_LAUNCHER,
    PART_COUNT
};

static const struct {
    const char *object;
    const char *folders;
    bool is_optimised; // it runs in every case of every test
} PARTS[PART_COUNT] = {
    [PART_SHARED] = {"shared.o", "core posix", true},
    [PART_DIRECT] = {"direct.o", "direct forking"},
    [PART_CRITERION] = {"criterion.o", "runner"},
    [PART_UNSET] = {"unset.o", "unset", true},
    [PART_GUARD] = {"guard.o", "guard"},
    [PART_LAUNCHER] = {"launcher.o", "launcher"},
};

const char *runner_file(enum runner runner) {
    return runner == RUNNER_DIRECT ? DIRECT_FILE : RUNNER_FILE;
}

static struct strings ending_in(struct strings paths, const char *ending) {
    struct strings chosen = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (text_ends(paths.items[i], ending)) {
            APPEND(chosen, paths.items[i]);
        }
    }
    return chosen;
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

static struct strings compiling_step(const struct workshop *workshop, const char *path,
                                     struct strings options, const char *object) {
    struct strings rest = text_split(TEST_OPTIONS, " ");
    strings_add_all(&rest, options);
    strings_add_all(&rest, STRINGS("-c", path, "-o", object));
    return toolchain_command(workshop->toolchain, workshop->toolchain->compile, rest);
}

bool harness_compile_tests(const struct workshop *workshop, struct strings files,
                           const char *object, struct error *error) {
    const struct strings paths = ending_in(files, ".c");
    const struct strings includes = include_options(files);
    struct steps steps = {0};
    struct strings joining = STRINGS("ld", "-r", "-o", object);
    for (size_t i = 0; i < paths.count; i++) {
        const char *part = format("%s.o", paths.items[i]);
        APPEND(steps, compiling_step(workshop, paths.items[i], includes, part));
        APPEND(joining, part);
    }
    return workshop_copy(workshop, ending_in(harness_files(), ".h"), error) &&
           workshop_copy(workshop, files, error) && workshop_require_all(workshop, steps, error) &&
           workshop_require(workshop, joining, error);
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
    strings_add_all(&rest, inputs);
    if (workshop->toolchain->finds_unset_values) {
        strings_add_all(&rest, harness_unset_linking(built));
    }
    APPEND(rest, "-lm");
    const struct toolchain *toolchain = workshop->toolchain;
    return workshop_require(workshop, toolchain_command(toolchain, toolchain->link_program, rest),
                            error);
}

// Starting a compiler takes longer than most of these files do, so all the files of
// a part are compiled as one. No two of them may have a static name in common.
static struct strings step_for_part(const struct workshop *workshop, enum part part) {
    struct strings options = text_split(PARTS[part].is_optimised ? OPTIMISED : "", " ");
    if (PARTS[part].is_optimised && !workshop->toolchain->is_clang) {
        APPEND(options, PLAIN_FRAMES);
    }
    const struct strings folders = text_split(PARTS[part].folders, " ");
    for (size_t i = 0; i < folders.count; i++) {
        const struct strings paths = folder_paths(path_join(HARNESS, folders.items[i]), ".c");
        for (size_t j = 0; j < paths.count; j++) {
            strings_add_all(&options, STRINGS("-include", paths.items[j]));
        }
    }
    APPEND(options, "-xc");
    return compiling_step(workshop, "/dev/null", options, PARTS[part].object);
}

static bool build_harness(const char *scratch, const void *context, struct strings *kept,
                          struct error *error) {
    struct workshop workshop = workshop_trusted(context, scratch);
    struct limits limits = *workshop.limits;
    limits.compile_seconds = BUILD_SECONDS; // the course's limit is meant for one small file
    workshop.limits = &limits;
    const enum part unwanted = workshop.toolchain->finds_unset_values ? PART_CRITERION : PART_UNSET;
    struct steps steps = {0};
    *kept = STRINGS(LAUNCHER_FILE);
    for (enum part part = PART_SHARED; part < PART_COUNT; part++) {
        if (part != unwanted) {
            APPEND(steps, step_for_part(&workshop, part));
            APPEND(*kept, PARTS[part].object);
        }
    }
    return workshop_copy(&workshop, harness_files(), error) &&
           workshop_require_all(&workshop, steps, error) &&
           link_program(&workshop, ".", LAUNCHER_FILE,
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
