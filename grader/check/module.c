#include "check/module.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/path.h"
#include "check/cache.h"
#include "check/repairs.h"
#include "course/project.h"

// A skeleton's stubs ignore their parameters, so that warning is off. So is
// gcc's guess at unset variables, which is often false. The
// errors are the warnings that new compilers have made errors.
static const char WARNINGS[] =
    "-Wall -Wextra -Wno-unused-parameter -Werror=implicit-function-declaration "
    "-Werror=implicit-int -Werror=int-conversion -Werror=incompatible-pointer-types";
static const char GCC_WARNINGS[] =
    "-fmax-errors=5 -fno-diagnostics-show-caret -fdiagnostics-column-unit=byte "
    "-Wno-maybe-uninitialized";
static const char CLANG_WARNINGS[] = "-ferror-limit=5 -fno-caret-diagnostics "
                                     "-Wno-error=incompatible-pointer-types-discards-qualifiers";

static struct strings standard_options(const struct exercise *exercise) {
    if (exercise->standard == NULL) {
        return (struct strings){0};
    }
    struct strings options = STRINGS(format("-std=%s", exercise->standard));
    if (text_ends(exercise->standard, "89") || text_ends(exercise->standard, "90")) {
        // These were legal then.
        strings_add_all(&options, STRINGS("-Wno-error=implicit-int",
                                          "-Wno-error=implicit-function-declaration"));
    }
    return options;
}

bool module_of_exercise(const struct exercise *exercise, struct sources files,
                        struct module *module, struct error *error) {
    *module = (struct module){.files = with_given(exercise, files),
                              .headers = exercise_headers(exercise),
                              .options = standard_options(exercise)};
    if (!exercise_functions(exercise, &module->exports, error)) {
        return false;
    }
    if (module->exports.count == 0) {
        module->exports = STRINGS("main");
    }
    return true;
}

bool module_of_solution(const struct exercise *exercise, struct module *module,
                        struct error *error) {
    struct sources files;
    if (!exercise_solution_files(exercise, &files, error)) {
        return false;
    }
    // Under their own names, so that no message takes them for the learner's.
    for (size_t i = 0; i < files.count && exercise->source_name != NULL; i++) {
        files.items[i].path = files.items[i].origin;
    }
    return module_of_exercise(exercise, files, module, error);
}

bool modules_add_given(struct modules *modules, struct strings paths, struct strings headers,
                       struct error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *source = file_read_text(paths.items[i], error);
        if (source == NULL) {
            return false;
        }
        APPEND(*modules,
               (struct module){.files = sources_of(paths.items[i], source), .headers = headers});
    }
    return true;
}

void digest_add_sources(struct digest *digest, struct sources files) {
    digest_add_all(digest, sources_paths(files));
    for (size_t i = 0; i < files.count; i++) {
        digest_add(digest, files.items[i].text);
    }
}

struct strings warning_options(const struct toolchain *toolchain) {
    return text_split(
        format("%s %s", WARNINGS, toolchain->is_clang ? CLANG_WARNINGS : GCC_WARNINGS), " ");
}

struct strings symbols_of(const char *function) {
    return STRINGS(function, format("__isoc99_%s", function), format("__isoc23_%s", function));
}

bool module_stage(const struct workshop *workshop, const struct module *module,
                  struct error *error) {
    for (size_t i = 0; i < module->files.count; i++) {
        const struct source *file = &module->files.items[i];
        if (!workshop_put(workshop, file->path, file->text, error)) {
            return false;
        }
    }
    return workshop_copy(workshop, module->headers, error);
}

struct strings module_options(const struct workshop *workshop, const struct module *module) {
    struct strings options = warning_options(workshop->toolchain);
    if (module->files.count > 1) {
        strings_add_all(&options, include_options(sources_paths(module->files)));
    }
    strings_add_all(&options, include_options(module->headers));
    strings_add_all(&options, module->options);
    for (size_t i = 0; i < module->forbids.count; i++) {
        // Or the compiler would do the function's work itself, with no call to see.
        APPEND(options, format("-fno-builtin-%s", module->forbids.items[i]));
    }

    return options;
}

static struct strings hiding_options(const struct module *module) {
    struct strings options = {0};
    for (size_t i = 0; i < module->exports.count; i++) {
        APPEND(options, format("--keep-global-symbol=%s", module->exports.items[i]));
    }
    return options;
}

static struct strings forbidding_options(const struct module *module) {
    struct strings options = {0};
    for (size_t i = 0; i < module->forbids.count; i++) {
        const struct strings symbols = symbols_of(module->forbids.items[i]);
        for (size_t j = 0; j < symbols.count; j++) {
            APPEND(options, format("--redefine-sym=%s=" FORBIDDEN_PREFIX "%s", symbols.items[j],
                                   symbols.items[j]));
        }
    }
    return options;
}

static struct strings editing_step(const char *object, struct strings options) {
    struct strings words = STRINGS("objcopy", object);
    strings_add_all(&words, options);
    return words;
}

static struct strings compiling_step(const struct workshop *workshop, const struct module *module,
                                     const char *path, const char *object) {
    struct strings rest = STRINGS("-c", path, "-o", object, workshop->toolchain->debugging,
                                  format("-fdebug-prefix-map=%s=.", workshop->folder));
    strings_add_all(&rest, module_options(workshop, module));
    return toolchain_command(workshop->toolchain, workshop->toolchain->compile, rest);
}

// Given code may call what the learner may not, and its main is the program's.
static struct steps steps_for_several(const struct workshop *workshop, const struct module *module,
                                      struct sources files) {
    struct strings own_options = forbidding_options(module);
    if (given_has_main(files)) {
        APPEND(own_options, "--localize-symbol=main");
    }
    struct strings joining_step = STRINGS("ld", "-r", "-o", MODULE_OBJECT);
    struct steps steps = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *object = format("part-%zu.o", i);
        APPEND(steps, compiling_step(workshop, module, files.items[i].path, object));
        if (!files.items[i].is_given && own_options.count > 0) {
            APPEND(steps, editing_step(object, own_options));
        }
        APPEND(joining_step, object);
    }
    APPEND(steps, joining_step);
    APPEND(steps, editing_step(MODULE_OBJECT, hiding_options(module)));
    return steps;
}

struct steps module_steps(const struct workshop *workshop, const struct module *module) {
    const struct sources files = compiled_files(module->files);
    if (files.count > 1) {
        return steps_for_several(workshop, module, files);
    }
    struct strings options = hiding_options(module);
    strings_add_all(&options, forbidding_options(module));
    struct steps steps = {0};
    APPEND(steps, compiling_step(workshop, module, files.items[0].path, MODULE_OBJECT));
    APPEND(steps, editing_step(MODULE_OBJECT, options));
    return steps;
}

void module_try_repairs(const struct workshop *workshop, const struct module *module,
                        struct build *build) {
    repairs_try(workshop, module->files, module_options(workshop, module), build);
}

bool module_compile(const struct workshop *workshop, const struct module *module,
                    struct build *build, struct error *error) {
    if (!module_stage(workshop, module, error) ||
        !build_run(workshop, module_steps(workshop, module), build, error)) {
        return false;
    }
    module_try_repairs(workshop, module, build);
    return true;
}

struct order {
    struct workshop workshop;
    const struct module *module;
    struct build *build;
};

static bool compile_to_order(const char *scratch, const void *context, struct strings *kept,
                             struct error *error) {
    struct order order = *(const struct order *)context;
    order.workshop.folder = scratch;
    *kept = STRINGS(MODULE_OBJECT);
    return module_compile(&order.workshop, order.module, order.build, error) &&
           order.build->result == BUILD_DONE;
}

bool module_compile_cached(const struct workshop *workshop, const struct module *module,
                           struct build *build, struct error *error) {
    struct digest digest = digest_begin(workshop->toolchain->identity);
    digest_add_sources(&digest, module->files);
    digest_add_files(&digest, module->headers);
    digest_add_all(&digest, module->exports);
    digest_add_all(&digest, module->forbids);
    digest_add_all(&digest, module->options);

    *build = (struct build){0};
    const struct order order = {*workshop, module, build};
    const char *folder =
        cache_product("modules", digest_end(&digest), compile_to_order, &order, error);
    if (folder != NULL) {
        build->path = path_join(folder, MODULE_OBJECT);
    }
    return folder != NULL || build->result != BUILD_DONE;
}

bool module_find_unset(const struct workshop *workshop, const struct module *module,
                       struct diagnostics *diagnostics, struct error *error) {
    if (workshop->toolchain->is_clang) {
        return true;
    }
    struct strings rest = module_options(workshop, module);
    APPEND(rest, "-Wmaybe-uninitialized");
    strings_add_all(&rest, sources_paths(compiled_files(module->files)));
    const struct command command = workshop_command(
        workshop, toolchain_command(workshop->toolchain, STRINGS("-std=c17", "-O2", "-S"), rest));
    struct ending ending;
    if (!process_run(&command, &ending, error)) {
        return false;
    }
    const struct diagnostics found = diagnostics_parse(ending.errors);
    for (size_t i = 0; i < found.count; i++) {
        bool is_new = text_has(found.items[i].message, "uninitialized");
        for (size_t j = 0; j < diagnostics->count && is_new; j++) {
            is_new = !text_equal(diagnostics->items[j].message, found.items[i].message);
        }
        if (is_new) {
            APPEND(*diagnostics, found.items[i]);
        }
    }
    return true;
}
