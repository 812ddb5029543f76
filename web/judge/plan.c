#include "plan.h"

#include "base/file.h"
#include "base/folder.h"
#include "core/case_fields.h"
#include "course/project.h"
#include "guard/record.h"
#include "reply.h"
#include "verdict/members.h"
#include "verdict/switches.h"

enum {
    // With nobody to press a key, a program that runs by itself is stopped after this.
    PROGRAM_SECONDS = 10
};

static const char *const ROLES[] = {
    [ROLE_LEARNER] = "learner", [ROLE_SUPPORT] = "support", [ROLE_TESTS] = "tests"};

static const char TEST_OPTIONS[] = "-D_GNU_SOURCE -I/usr/course/harness";

bool module_is_learners(const struct module *module) {
    return text_starts(module->files.items[0].path, "starter/");
}

static struct strings options_of(const struct module *module, enum role role) {
    struct strings options = STRINGS("-std=c17");
    strings_add_all(&options, role == ROLE_TESTS
                                  ? text_split(TEST_OPTIONS, " ")
                                  : warning_options(&(struct toolchain){.is_clang = true}));
    strings_add_all(&options, include_options(sources_paths(module->files)));
    strings_add_all(&options, include_options(module->headers));
    strings_add_all(&options, module->options);
    return options;
}

static const char *files_by_path(struct sources files) {
    struct strings members = {0};
    for (size_t i = 0; i < files.count; i++) {
        strings_add_all(&members, STRINGS(files.items[i].path, reply_text(files.items[i].text)));
    }
    return reply_object(members);
}

static struct strings texts_of(struct sources files) {
    struct strings texts = {0};
    for (size_t i = 0; i < files.count; i++) {
        APPEND(texts, files.items[i].text);
    }
    return texts;
}

static bool add_files(struct sources *files, struct strings paths, struct error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *text = file_read_text(paths.items[i], error);
        if (text == NULL) {
            return false;
        }
        APPEND(*files, (struct source){.path = paths.items[i], .text = text});
    }
    return true;
}

const char *plan_module(const struct module *module, enum role role, struct error *error) {
    const struct sources compiled = compiled_files(module->files);
    struct strings given = {0};
    for (size_t i = 0; i < compiled.count; i++) {
        if (compiled.items[i].is_given) {
            APPEND(given, compiled.items[i].path);
        }
    }
    struct sources files = module->files;
    if (!add_files(&files, module->headers, error)) {
        return NULL;
    }
    return OBJECT("role", reply_text(ROLES[role]), "sources", reply_texts(sources_paths(compiled)),
                  "given", reply_texts(given), "files", files_by_path(files), "options",
                  reply_texts(options_of(module, role)), "forbids", reply_texts(module->forbids),
                  "exports", module->exports.count == 0 ? "" : reply_texts(module->exports));
}

static bool add_module(struct strings *planned, const struct module *module, enum role role,
                       struct error *error) {
    const char *text = plan_module(module, role, error);
    APPEND(*planned, text);
    return text != NULL;
}

static const char *variables(const struct course *course, int cpu_seconds) {
    const struct limits *limits = &course->limits;
    return reply_texts(STRINGS(format(ENV_SEED "=%d", course->seed),
                               format(ENV_CPU_SECONDS "=%d", cpu_seconds),
                               format(ENV_MEMORY_MB "=%d", limits->memory_mb),
                               format(ENV_OUTPUT_MB "=%d", limits->output_mb),
                               format(ENV_FILES_MB "=%d", limits->files_mb), "TERM=xterm"));
}

// A module for each file, as the support_* files serve several lessons.
static bool add_tests(struct strings *planned, const struct exercise *exercise,
                      struct error *error) {
    const struct strings paths = exercise_test_files(exercise);
    struct strings headers = exercise_headers(exercise);
    struct strings sources = {0};
    for (size_t i = 0; i < paths.count; i++) {
        strings_add_once(text_ends(paths.items[i], ".c") ? &sources : &headers, paths.items[i]);
    }
    struct modules tests = {0};
    bool is_well = modules_add_given(&tests, sources, headers, error);
    for (size_t i = 0; i < tests.count && is_well; i++) {
        is_well = add_module(planned, &tests.items[i], ROLE_TESTS, error);
    }
    return is_well;
}

// They may hold any bytes, so they go as hexadecimal.
static const char *packed_cases(const struct exercise *exercise) {
    static const char DIGITS[] = "0123456789abcdef";
    const struct bytes packed =
        io_cases_pack(exercise->cases, exercise->data, exercise->comparison);
    char *text = allocate(2 * packed.size + 1);
    for (size_t i = 0; i < packed.size; i++) {
        text[2 * i] = DIGITS[(unsigned char)packed.data[i] / 16];
        text[2 * i + 1] = DIGITS[(unsigned char)packed.data[i] % 16];
    }
    return OBJECT(CASES_FILE, reply_text(text));
}

const char *plan_check(const struct course *course, const struct exercise *exercise,
                       struct sources files, struct modules earlier, struct error *error) {
    struct module own;
    if (!module_of_exercise(exercise, files, &own, error) ||
        !modules_add_given(&earlier, exercise->given, own.headers, error)) {
        return NULL;
    }
    const struct strings expected = own.exports;
    strings_add_once(&own.exports, "main");
    own.forbids = exercise->forbids;
    strings_add_all(&own.options, switch_renaming_options());
    if (members_can_be_checked(own.files)) {
        strings_add_all(&own.options, STRINGS("-isystem", "/usr/course/harness/members"));
    }
    struct strings modules = {0};
    bool is_well = add_module(&modules, &own, ROLE_LEARNER, error);
    for (size_t i = 0; i < earlier.count && is_well; i++) {
        is_well = add_module(&modules, &earlier.items[i], ROLE_SUPPORT, error);
    }
    if (!is_well || !add_tests(&modules, exercise, error)) {
        return NULL;
    }
    return OBJECT("modules", reply_array(modules), "variables",
                  variables(course, exercise->cpu_seconds), "arguments", "[]", "expected",
                  reply_texts(expected), "styled", reply_texts(texts_of(files)), "staged",
                  packed_cases(exercise));
}

const char *plan_program(const struct course *course, struct modules modules,
                         struct strings arguments, struct error *error) {
    struct strings planned = {0};
    for (size_t i = 0; i < modules.count; i++) {
        const struct module *module = &modules.items[i];
        if (!add_module(&planned, module, module_is_learners(module) ? ROLE_LEARNER : ROLE_SUPPORT,
                        error)) {
            return NULL;
        }
    }
    return OBJECT("modules", reply_array(planned), "variables", variables(course, PROGRAM_SECONDS),
                  "arguments", reply_texts(arguments), "expected", "[]", "styled", "[]", "staged",
                  "{}");
}
