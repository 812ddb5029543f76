#include "check/work.h"

#include "base/encoding.h"
#include "base/file.h"
#include "course/tokens.h"

struct answer answer_decode(const struct lesson *lesson, const char *origin, struct bytes raw) {
    struct error error = {0};
    const char *source = decode_text(raw, origin, &error);
    return (struct answer){lesson, origin, source, STATUS_REJECTED, error.message};
}

struct work work_in_starter(struct lessons lessons) {
    struct work work = {0};
    for (size_t i = 0; i < lessons.count; i++) {
        const struct lesson *lesson = lessons.items[i];
        const char *path = lesson_starter_path(lesson);
        struct bytes raw;
        struct error error;
        APPEND(work, file_read(path, &raw, &error)
                         ? answer_decode(lesson, path, raw)
                         : (struct answer){lesson, path, NULL, STATUS_MISSING, error.message});
    }
    return work;
}

struct answer work_answer(struct work work, const struct lesson *lesson) {
    for (size_t i = 0; i < work.count; i++) {
        if (work.items[i].lesson == lesson) {
            return work.items[i];
        }
    }
    return (struct answer){lesson, lesson->source_name, NULL, STATUS_MISSING,
                           format("No %s was handed in.", lesson->source_name)};
}

static bool defines_all(const char *source, struct strings functions) {
    const struct strings defined = public_functions(source);
    for (size_t i = 0; i < functions.count; i++) {
        if (!strings_have(defined, functions.items[i])) {
            return false;
        }
    }
    return true;
}

static bool own_module(const struct checker *checker, struct answer answer, struct module *module,
                       struct error *error) {
    const struct lesson *lesson = answer.lesson;
    if (!module_of_lesson(lesson, lesson_starter_path(lesson), answer.source, module, error)) {
        return false;
    }
    if (answer.source != NULL && defines_all(answer.source, module->exports)) {
        const struct workshop workshop = checker_workshop(checker, NULL);
        struct build build;
        if (!module_compile_cached(&workshop, module, &build, error)) {
            return false;
        }
        if (build.result == BUILD_DONE) {
            return true;
        }
    }
    module->source = lesson_skeleton(lesson, error);
    return module->source != NULL;
}

bool work_earlier_modules(const struct checker *checker, struct work work,
                          const struct lesson *lesson, struct modules *modules,
                          struct error *error) {
    *modules = (struct modules){0};
    for (size_t i = 0; i < lesson->uses.count; i++) {
        const struct lesson *used = lesson->uses.items[i];
        struct module module;
        if (!(lesson_has_solution(used)
                  ? module_of_solution(used, &module, error)
                  : own_module(checker, work_answer(work, used), &module, error))) {
            return false;
        }
        APPEND(*modules, module);
    }
    return true;
}

struct verdict work_check_fully(const struct checker *checker, struct work work,
                                const struct lesson *lesson) {
    const struct answer answer = work_answer(work, lesson);
    if (answer.source == NULL) {
        return verdict_of(answer.status, answer.message);
    }
    struct modules earlier;
    struct error error;
    return work_earlier_modules(checker, work, lesson, &earlier, &error)
               ? check_source(checker, lesson, answer.source, earlier)
               : verdict_of(STATUS_GRADER_ERROR, error.message);
}

struct verdict work_check(const struct checker *checker, struct work work,
                          const struct lesson *lesson) {
    const char *source = work_answer(work, lesson).source;
    struct error error;
    const char *skeleton = lesson_skeleton(lesson, &error);
    if (skeleton == NULL) {
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    if (source != NULL && is_untouched(source, skeleton)) {
        return verdict_of(STATUS_NOT_STARTED, "The file is still the skeleton.");
    }
    return work_check_fully(checker, work, lesson);
}

const struct lesson *work_first_unfinished(const struct checker *checker, struct work work,
                                           const struct lesson *lesson) {
    for (size_t i = 0; i < lesson->uses.count; i++) {
        const struct lesson *used = lesson->uses.items[i];
        if (!lesson_has_solution(used) && work_check(checker, work, used).status != STATUS_PASSED) {
            return used;
        }
    }
    return NULL;
}

struct verdict check_text(const struct checker *checker, const struct lesson *lesson,
                          const char *source) {
    struct work work = {0};
    APPEND(work, (struct answer){.lesson = lesson, .source = source});
    return work_check_fully(checker, work, lesson);
}
