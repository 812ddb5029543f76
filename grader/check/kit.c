#include "check/kit.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "guard/record.h"

static const char HARNESS[] = "tests/harness";
static const char HARNESS_OBJECT[] = "harness.o";
static const char STAND_INS[] = "stand_ins.c";

// tests/harness/guard/calls.c and tests/harness/runner/worker.c have the wrappers.
static const char WRAP_LIBRARY_CALLS[] =
    "-Wl,--wrap=exit,--wrap=_exit,--wrap=_Exit,--wrap=quick_exit,--wrap=__assert_fail,"
    "--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=fopen,--wrap=fclose,--wrap=fork";
static const char WRAP_CRITERION[] =
    "-Wl,--wrap=criterion_internal_test_setup,--wrap=criterion_internal_test_main,"
    "--wrap=criterion_internal_test_teardown,--wrap=criterion_send_assert,"
    "--wrap=cri_asserts_passed_incr";

// Hidden, the tests' own helpers are out of the learner's reach. A misspelt
// function must not compile, or it would look like one of theirs. Criterion
// hands its workers data that is not aligned.
static const char TEST_OPTIONS[] = "-D_GNU_SOURCE -fvisibility=hidden -Itests/harness "
                                   "-Werror=implicit-function-declaration -fno-sanitize=alignment";

struct order {
    struct workshop workshop;
    const struct kit *kit;
};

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

// The harness and the tests are the course's own code, so need no sandbox.
static struct workshop trusted_workshop(const struct order *order, const char *scratch) {
    struct workshop workshop = order->workshop;
    workshop.folder = scratch;
    workshop.sandbox = NULL;
    return workshop;
}

// Compiles the C files among `paths`, adding their objects' names to the list.
static bool compile_all(const struct workshop *workshop, struct strings paths,
                        struct strings headers, struct strings *objects, struct error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        if (!text_ends(paths.items[i], ".c")) {
            continue;
        }
        const char *object = format("%s.o", paths.items[i]);
        struct strings rest = text_split(TEST_OPTIONS, " ");
        strings_add_all(&rest, include_options(headers));
        strings_add_all(&rest, STRINGS("-c", paths.items[i], "-o", object));
        const struct toolchain *toolchain = workshop->toolchain;
        if (!workshop_require(workshop, toolchain_command(toolchain, toolchain->compile, rest),
                              error)) {
            return false;
        }
        APPEND(*objects, object);
    }
    return true;
}

static bool link_program(const struct workshop *workshop, const char *name, struct strings inputs,
                         struct error *error) {
    struct strings rest = STRINGS("-o", name, "-rdynamic", "-Wl,-S,--no-as-needed");
    strings_add_all(&rest, inputs);
    APPEND(rest, "-lm");
    const struct toolchain *toolchain = workshop->toolchain;
    return workshop_require(workshop, toolchain_command(toolchain, toolchain->link_program, rest),
                            error);
}

static struct strings harness_part(const char *part) {
    return folder_paths(part == NULL ? HARNESS : path_join(HARNESS, part), ".c");
}

static bool build_harness(const char *scratch, const void *context, struct strings *kept,
                          struct error *error) {
    const struct workshop workshop = trusted_workshop(context, scratch);
    const struct strings none = {0};
    struct strings launcher = {0};
    struct strings runner = STRINGS("ld", "-r", "-o", HARNESS_OBJECT);
    if (!workshop_copy(&workshop, harness_files(), error) ||
        !compile_all(&workshop, harness_part("guard"), none, &launcher, error)) {
        return false;
    }
    strings_add_all(&runner, launcher);
    *kept = STRINGS(HARNESS_OBJECT, LAUNCHER_FILE);
    return compile_all(&workshop, harness_part("launcher"), none, &launcher, error) &&
           link_program(&workshop, LAUNCHER_FILE, launcher, error) &&
           compile_all(&workshop, harness_part(NULL), none, &runner, error) &&
           compile_all(&workshop, harness_part("runner"), none, &runner, error) &&
           workshop_require(&workshop, runner, error);
}

static const char *stand_ins(const struct kit *kit) {
    struct buffer code = {0};
    buffer_add(&code, "void harness_missing_function(const char *);\n"
                      "void harness_forbidden_call(const char *);\n");
    for (size_t i = 0; i < kit->functions.count; i++) {
        const char *name = kit->functions.items[i];
        buffer_printf(&code, "void %s(void) { harness_missing_function(\"%s\"); }\n", name, name);
    }
    for (size_t i = 0; i < kit->exercise->forbids.count; i++) {
        const char *name = kit->exercise->forbids.items[i];
        const struct strings symbols = symbols_of(name);
        for (size_t j = 0; j < symbols.count; j++) {
            buffer_printf(&code,
                          "void " FORBIDDEN_PREFIX "%s(void) { harness_forbidden_call(\"%s\"); }\n",
                          symbols.items[j], name);
        }
    }
    return buffer_text(&code);
}

static bool build_support(const struct order *order, const struct workshop *workshop,
                          struct error *error) {
    struct strings rest = STRINGS("-o", SUPPORT_LIBRARY, "-Wl,-soname," SUPPORT_LIBRARY, "-fPIC",
                                  "-w", STAND_INS, WRAP_LIBRARY_CALLS);
    for (size_t i = 0; i < order->kit->support.count; i++) {
        const struct module *module = &order->kit->support.items[i];
        struct build build;
        if (!module_compile_cached(&order->workshop, module, &build, error)) {
            return false;
        }
        if (build.result != BUILD_DONE) {
            return fail(error, "%s does not compile: %s", module->files.items[0].path,
                        build.limit ? build.limit : diagnostics_first(build.diagnostics)->message);
        }
        APPEND(rest, build.path);
    }
    APPEND(rest, "-lm");
    const struct toolchain *toolchain = workshop->toolchain;
    return workshop_put(workshop, STAND_INS, stand_ins(order->kit), error) &&
           workshop_require(workshop, toolchain_command(toolchain, toolchain->link_library, rest),
                            error);
}

static struct strings kit_files(const struct exercise *exercise) {
    struct strings files = exercise_headers(exercise);
    strings_add_all(&files, exercise_test_files(exercise));
    return files;
}

static const char *built_harness(const struct order *order, struct error *error) {
    return cache_product("harness", order->kit->harness_key, build_harness, order, error);
}

static bool build_kit(const char *scratch, const void *context, struct strings *kept,
                      struct error *error) {
    const struct order *order = context;
    const struct workshop workshop = trusted_workshop(order, scratch);
    const struct strings files = kit_files(order->kit->exercise);
    const char *harness = built_harness(order, error);
    struct strings inputs = {0};
    if (harness == NULL || !workshop_copy(&workshop, harness_files(), error) ||
        !workshop_copy(&workshop, files, error) || !build_support(order, &workshop, error) ||
        !compile_all(&workshop, files, files, &inputs, error)) {
        return false;
    }
    // What the support library lacks, a learner's earlier lesson may lack too.
    strings_add_all(&inputs, STRINGS(path_join(harness, HARNESS_OBJECT), SUPPORT_LIBRARY,
                                     "-Wl,-rpath,$ORIGIN,--allow-shlib-undefined", WRAP_CRITERION));
    strings_add_all(&inputs, workshop.toolchain->criterion);
    *kept = STRINGS(RUNNER_FILE, SUPPORT_LIBRARY);
    return link_program(&workshop, RUNNER_FILE, inputs, error);
}

bool kit_describe(const struct exercise *exercise, struct modules earlier, const char *harness_key,
                  struct kit *kit, struct error *error) {
    *kit = (struct kit){.exercise = exercise, .harness_key = harness_key};
    for (size_t i = 0; i < earlier.count; i++) {
        APPEND(kit->support, earlier.items[i]);
    }
    if (!exercise_functions(exercise, &kit->functions, error) ||
        !modules_add_given(&kit->support, exercise->given, exercise_headers(exercise), error)) {
        return false;
    }
    struct digest digest = digest_begin(harness_key);
    digest_add_files(&digest, kit_files(exercise));
    digest_add_all(&digest, exercise->forbids);
    for (size_t i = 0; i < kit->support.count; i++) {
        digest_add_sources(&digest, kit->support.items[i].files);
    }
    kit->key = digest_end(&digest);
    return true;
}

bool kit_stage(const struct workshop *workshop, const struct kit *kit, struct error *error) {
    const struct order order = {*workshop, kit};
    const char *harness = built_harness(&order, error);
    const char *folder =
        harness == NULL ? NULL : cache_product("kits", kit->key, build_kit, &order, error);
    return folder != NULL && workshop_borrow(workshop, path_join(harness, LAUNCHER_FILE), error) &&
           workshop_borrow(workshop, path_join(folder, RUNNER_FILE), error) &&
           workshop_borrow(workshop, path_join(folder, SUPPORT_LIBRARY), error);
}

bool kit_build_learner(const struct workshop *workshop, const struct module *module,
                       struct build *build, struct error *error) {
    // Lazy binding: a function that exists nowhere fails only the tests that reach it.
    const struct strings rest = STRINGS("-o", LEARNER_LIBRARY, MODULE_OBJECT, WRAP_LIBRARY_CALLS,
                                        WRAP_CRITERION, "-Wl,-Bsymbolic,-z,lazy", "-lm");
    struct steps steps = module_steps(workshop, module);
    APPEND(steps, toolchain_command(workshop->toolchain, workshop->toolchain->link_library, rest));
    return build_run(workshop, steps, build, error);
}
