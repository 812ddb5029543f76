#include "check/kit.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "check/case_file.h"
#include "check/preparation.h"
#include "check/quick_link.h"
#include "check/recording.h"
#include "guard/record.h"

static const char STAND_INS[] = "stand_ins.c";
static const char TESTS_OBJECT[] = "tests.o";

struct order {
    struct workshop workshop;
    const struct kit *kit;
    enum runner runner;
    const char *harness; // its folder in the cache
};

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
    struct strings words = workshop->toolchain->link_library;
    strings_add_all(&words, STRINGS("-o", SUPPORT_LIBRARY, "-Wl,-soname," SUPPORT_LIBRARY, "-fPIC",
                                    "-w", STAND_INS));
    strings_add_all(&words, harness_wrapping(workshop->toolchain));
    for (size_t i = 0; i < order->kit->support.count; i++) {
        const struct module *module = &order->kit->support.items[i];
        struct build build;
        if (!module_compile_cached(&order->workshop, module, &build, error)) {
            return false;
        }
        if (build.result != BUILD_DONE) {
            return fail(error, "%s" KIT_DOES_NOT_COMPILE "%s", module->files.items[0].path,
                        build.limit ? build.limit : diagnostics_first(build.diagnostics)->message);
        }
        APPEND(words, build.path);
    }
    APPEND(words, "-lm");
    return workshop_put(workshop, STAND_INS, stand_ins(order->kit), error) &&
           workshop_require(workshop, words, error);
}

static struct strings kit_files(const struct exercise *exercise) {
    if (exercise_has_only_cases(exercise)) {
        return (struct strings){0}; // so all such exercises share one kit
    }
    struct strings files = exercise_headers(exercise);
    strings_add_all(&files, exercise_test_files(exercise));
    return files;
}

// What the two runners share.
static bool build_parts(const char *scratch, const void *context, struct strings *kept,
                        struct error *error) {
    const struct order *order = context;
    const struct workshop workshop = workshop_trusted(&order->workshop, scratch);
    const struct strings files = kit_files(order->kit->exercise);
    *kept = files.count > 0 ? STRINGS(TESTS_OBJECT, SUPPORT_LIBRARY) : STRINGS(SUPPORT_LIBRARY);
    return build_support(order, &workshop, error) &&
           (files.count == 0 || harness_compile_tests(&workshop, files, TESTS_OBJECT, error));
}

static bool build_kit(const char *scratch, const void *context, struct strings *kept,
                      struct error *error) {
    const struct order *order = context;
    const struct workshop workshop = workshop_trusted(&order->workshop, scratch);
    const char *parts = cache_product("tests", order->kit->key, build_parts, order, error);
    if (parts == NULL || !workshop_borrow(&workshop, path_join(parts, SUPPORT_LIBRARY), error)) {
        return false;
    }
    *kept = STRINGS(runner_file(order->runner), SUPPORT_LIBRARY);
    struct strings inputs = folder_paths(parts, TESTS_OBJECT);
    // What the support library lacks, a learner's earlier lesson may lack too.
    strings_add_all(&inputs,
                    STRINGS(SUPPORT_LIBRARY, "-Wl,-rpath,$ORIGIN,--allow-shlib-undefined"));
    return harness_link_runner(&workshop, order->harness, order->runner, inputs, error);
}

bool kit_describe(const struct exercise *exercise, struct modules earlier, const char *harness_key,
                  struct kit *kit, struct error *error) {
    *kit = (struct kit){
        .exercise = exercise, .harness_key = harness_key, .runs_main = tests_run_main(exercise)};
    for (size_t i = 0; i < earlier.count; i++) {
        APPEND(kit->support, earlier.items[i]);
    }
    if (!exercise_functions(exercise, &kit->functions, error) ||
        !modules_add_given(&kit->support, exercise->given, exercise_headers(exercise), error)) {
        return false;
    }
    struct digest digest = digest_begin("kit");
    digest_add_files(&digest, kit_files(exercise));
    digest_add_all(&digest, exercise->forbids);
    for (size_t i = 0; i < kit->support.count; i++) {
        digest_add_sources(&digest, kit->support.items[i].files);
    }
    kit->contents_key = digest_end(&digest);
    *kit = kit_for_harness(kit, harness_key);
    return true;
}

struct kit kit_for_harness(const struct kit *kit, const char *harness_key) {
    struct digest digest = digest_begin(harness_key);
    digest_add(&digest, kit->contents_key);
    struct kit other = *kit;
    other.harness_key = harness_key;
    other.key = digest_end(&digest);
    return other;
}

bool kit_stage(const struct workshop *workshop, const struct kit *kit, enum runner runner,
               struct error *error) {
    const struct order order = {*workshop, kit, runner,
                                harness_built(workshop, kit->harness_key, error)};
    if (order.harness == NULL) {
        return false;
    }
    const char *key = format("%s-%s", kit->key, runner_file(runner));
    const char *folder = cache_product("kits", key, build_kit, &order, error);
    return folder != NULL && case_file_stage(workshop, kit->exercise, error) &&
           (!kit->runs_main ||
            workshop_borrow(workshop, path_join(order.harness, LAUNCHER_FILE), error)) &&
           workshop_borrow(workshop, path_join(folder, runner_file(runner)), error) &&
           workshop_borrow(workshop, path_join(folder, SUPPORT_LIBRARY), error);
}

bool kit_stage_learner(const struct workshop *workshop, const struct kit *kit, struct sources files,
                       struct module *module, struct error *error) {
    if (!module_of_exercise(kit->exercise, files, module, error)) {
        return false;
    }
    strings_add_once(&module->exports, "main"); // only the launcher looks for it
    module->forbids = kit->exercise->forbids;
    return module_tighten(workshop, module, error) && module_stage(workshop, module, error);
}

struct steps kit_learner_steps(const struct workshop *workshop, const struct kit *kit,
                               const struct module *module) {
    // With lazy binding, a function that exists nowhere fails only the tests that reach it.
    const char *binding = exercise_has_only_cases(kit->exercise) ? "-Wl,-z,now" : "-Wl,-z,lazy";
    const struct toolchain *toolchain = workshop->toolchain;
    struct strings words = STRINGS("-o", LEARNER_LIBRARY, MODULE_OBJECT, "-Wl,-Bsymbolic", binding);
    strings_add_all(&words, harness_wrapping(toolchain));
    struct strings link = toolchain->link_library;
    strings_add_all(&link, words);
    APPEND(link, "-lm");
    struct steps steps = module_steps(workshop, module);
    if (kit->is_traced) {
        steps = recording_steps(workshop, steps);
        strings_add_all(&link, recording_libraries(workshop));
    } else if (!text_is_empty(toolchain->quick_link)) {
        link = quick_link(toolchain->quick_link, words);
    }
    APPEND(steps, link);
    return steps;
}

bool kit_build_learner(const struct workshop *workshop, const struct kit *kit,
                       const struct module *module, struct build *build, struct error *error) {
    return build_run(workshop, kit_learner_steps(workshop, kit, module), build, error);
}
