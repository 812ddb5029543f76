#include "check/work.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/preparation.h"
#include "course/project.h"
#include "course/tokens.h"

static struct answer answer_decode(const struct exercise *exercise, const char *origin,
                                   struct bytes raw) {
    struct error error = {0};
    const char *source = decode_text(raw, origin, &error);
    return source != NULL ? answer_of_text(exercise, origin, source)
                          : answer_of_nothing(exercise, origin, STATUS_REJECTED, error.message);
}

static struct answer file_in_starter(const struct exercise *exercise) {
    const char *path = exercise_starter_path(exercise);
    struct bytes raw;
    struct error error;
    return file_read(path, &raw, &error)
               ? answer_decode(exercise, path, raw)
               : answer_of_nothing(exercise, path, STATUS_MISSING, error.message);
}

static struct answer project_in_starter(const struct exercise *exercise) {
    const char *folder = exercise->folders[FOLDER_STARTER];
    const struct strings names = folder_files(folder);
    struct sources files = {0};
    for (size_t i = 0; i < names.count; i++) {
        struct error error;
        if (is_project_file(exercise, names.items[i]) &&
            !sources_add_file(&files, folder, names.items[i], folder, &error)) {
            return answer_of_nothing(exercise, folder, STATUS_REJECTED, error.message);
        }
    }
    return answer_of_files(exercise, files,
                           format("There is no C file of yours in %s/ yet.", folder));
}

struct work work_in_starter(struct exercises exercises) {
    struct work work = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        const struct exercise *exercise = exercises.items[i];
        APPEND(work, exercise->source_name != NULL ? file_in_starter(exercise)
                                                   : project_in_starter(exercise));
    }
    return work;
}

struct answer work_answer(struct work work, const struct exercise *exercise) {
    for (size_t i = 0; i < work.count; i++) {
        if (work.items[i].exercise == exercise) {
            return work.items[i];
        }
    }
    const char *wanted = exercise_wanted_name(exercise);
    return answer_of_nothing(exercise, wanted, STATUS_MISSING,
                             format("No %s was handed in.", wanted));
}

bool answer_is_started(struct answer answer) {
    struct error unreadable;
    struct sources skeleton;
    if (!exercise_skeleton_files(answer.exercise, &skeleton, &unreadable)) {
        return answer.files.count > 0;
    }
    for (size_t i = 0; i < answer.files.count; i++) {
        const struct source *fresh = sources_find(skeleton, answer.files.items[i].path);
        if (fresh == NULL || !is_untouched(answer.files.items[i].text, fresh->text)) {
            return true;
        }
    }
    return false;
}

static bool defines_all(struct sources files, struct strings functions) {
    const struct strings defined = sources_functions(files);
    for (size_t i = 0; i < functions.count; i++) {
        if (!strings_have(defined, functions.items[i])) {
            return false;
        }
    }
    return true;
}

static bool own_module(const struct checker *checker, struct answer answer, struct module *module,
                       struct error *error) {
    const struct exercise *exercise = answer.exercise;
    if (!module_of_exercise(exercise, answer.files, module, error)) {
        return false;
    }
    if (answer.files.count > 0 && defines_all(answer.files, module->exports)) {
        const struct workshop workshop = checker_workshop(checker, NULL);
        struct build build;
        if (!module_compile_cached(&workshop, module, &build, error)) {
            return false;
        }
        if (build.result == BUILD_HAS_ERRORS) {
            module->files = without_spare_main(exercise, answer.files);
            if (module->files.count > 0 &&
                !module_compile_cached(&workshop, module, &build, error)) {
                return false;
            }
        }
        if (build.result == BUILD_DONE) {
            return true;
        }
    }
    const char *skeleton = exercise_skeleton(exercise, error);
    module->files = sources_of(exercise_starter_path(exercise), skeleton);
    return skeleton != NULL;
}

bool work_earlier_modules(const struct checker *checker, struct work work,
                          const struct exercise *exercise, struct modules *modules,
                          struct error *error) {
    *modules = (struct modules){0};
    for (size_t i = 0; i < exercise->uses.count; i++) {
        const struct exercise *used = exercise->uses.items[i];
        struct module module;
        if (!(exercise_has_solution(used)
                  ? module_of_solution(used, &module, error)
                  : own_module(checker, work_answer(work, used), &module, error))) {
            return false;
        }
        APPEND(*modules, module);
    }
    return true;
}

struct verdict work_check_fully(const struct checker *checker, struct work work,
                                const struct exercise *exercise) {
    const struct answer answer = work_answer(work, exercise);
    if (answer.files.count == 0) {
        return verdict_of(answer.status, answer.message);
    }
    struct modules earlier;
    struct error error;
    return work_earlier_modules(checker, work, exercise, &earlier, &error)
               ? check_files(checker, exercise, answer.files, earlier)
               : verdict_of(STATUS_GRADER_ERROR, error.message);
}

struct verdict work_check(const struct checker *checker, struct work work,
                          const struct exercise *exercise) {
    const struct answer answer = work_answer(work, exercise);
    struct error error;
    struct sources skeleton;
    if (!exercise_skeleton_files(exercise, &skeleton, &error)) {
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    if (answer.files.count > 0 && !answer_is_started(answer)) {
        return verdict_of(STATUS_NOT_STARTED, "The file is still the skeleton.");
    }
    return work_check_fully(checker, work, exercise);
}

const struct exercise *work_first_unfinished(const struct checker *checker, struct work work,
                                             const struct exercise *exercise) {
    for (size_t i = 0; i < exercise->uses.count; i++) {
        const struct exercise *used = exercise->uses.items[i];
        if (!exercise_has_solution(used) &&
            work_check(checker, work, used).status != STATUS_PASSED) {
            return used;
        }
    }
    return NULL;
}

struct verdict check_sources(const struct checker *checker, const struct exercise *exercise,
                             struct sources files) {
    struct work work = {0};
    APPEND(work, (struct answer){.exercise = exercise, .files = files});
    return work_check_fully(checker, work, exercise);
}

struct verdict check_text(const struct checker *checker, const struct exercise *exercise,
                          const char *source) {
    return check_sources(checker, exercise, sources_of(exercise_starter_path(exercise), source));
}
