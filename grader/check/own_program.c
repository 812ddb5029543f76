#include "check/own_program.h"

#include "base/path.h"
#include "check/module.h"
#include "check/preparation.h"
#include "check/program.h"
#include "course/examples.h"
#include "verdict/sight.h"

enum {
    MS_IN_SECOND = 1000,
    SPARE_SECONDS = 3 // beyond the recorder's own limit
};

static bool includes_header_of(struct sources files, const struct exercise *lesson) {
    return strings_have(sources_included(files), path_name(exercise_header_path(lesson)));
}

// A header of their own with the same name is not the lesson's.
static const struct exercise *latest_lesson_included(const struct course *course,
                                                     struct sources files) {
    for (size_t i = course->lessons.count; i-- > 0;) {
        const struct exercise *lesson = course->lessons.items[i];
        const char *beside =
            path_join(path_folder(files.items[0].origin), path_name(exercise_header_path(lesson)));
        if (includes_header_of(files, lesson) && !is_file(beside)) {
            return lesson;
        }
    }
    return NULL;
}

// Unless the files are themselves a version of the lesson's.
static bool add_lessons_file(struct work work, const struct exercise *lesson, struct sources files,
                             struct own_program *program, struct error *error) {
    const struct answer answer = work_answer(work, lesson);
    struct module module;
    if (!module_of_exercise(lesson, answer.files, &module, error)) {
        return false;
    }
    const struct strings defined = sources_functions(files);
    for (size_t i = 0; i < defined.count; i++) {
        if (strings_have(module.exports, defined.items[i])) {
            return true;
        }
    }
    APPEND(program->own, module);
    return answer.files.count > 0 || fail(error, "%s", answer.message);
}

static bool includes_any(struct sources files, struct strings headers) {
    const struct strings included = sources_included(files);
    bool includes = false;
    for (size_t i = 0; i < headers.count; i++) {
        includes = includes || strings_have(included, path_name(headers.items[i]));
    }
    return includes;
}

bool own_program_of(const struct checker *checker, struct work work, const struct exercise *lesson,
                    struct sources files, struct own_program *program, struct error *error) {
    *program = (struct own_program){0};
    lesson = lesson != NULL ? lesson : latest_lesson_included(checker->course, files);
    struct module module = {.files = files};
    if (uses_criterion(files.items[0].text)) {
        program->libraries = STRINGS("-lcriterion");
    } else {
        module.exports = STRINGS("main"); // a function called `index` then disturbs nothing
    }
    const bool uses_lesson = lesson != NULL && includes_any(files, exercise_headers(lesson));
    module.headers = uses_lesson ? exercise_headers(lesson) : module.headers;
    APPEND(program->own, module);
    return !uses_lesson ||
           (work_earlier_modules(checker, work, lesson, &program->others, error) &&
            modules_add_given(&program->others, lesson->given, module.headers, error) &&
            (!includes_header_of(files, lesson) ||
             add_lessons_file(work, lesson, files, program, error)));
}

struct sources own_program_files(const struct own_program *program) {
    struct sources files = {0};
    for (size_t i = 0; i < program->own.count; i++) {
        const struct sources followed = followed_files(program->own.items[i].files);
        for (size_t j = 0; j < followed.count; j++) {
            APPEND(files, followed.items[j]);
        }
    }
    return files;
}

bool own_program_build(const struct workshop *workshop, const struct own_program *program,
                       struct build *build, struct error *error) {
    struct steps steps = {0};
    struct strings inputs = {0};
    for (size_t i = 0; i < program->own.count; i++) {
        struct module module = program->own.items[i];
        if (!module_tighten(workshop, &module, error) || !module_stage(workshop, &module, error)) {
            return false;
        }
        const struct steps more = module_steps(workshop, &module);
        for (size_t j = 0; j < more.count; j++) {
            APPEND(steps, more.items[j]);
        }
        APPEND(inputs, format("own-%zu.o", i));
        APPEND(steps, STRINGS("mv", MODULE_OBJECT, inputs.items[i]));
    }
    strings_add_all(&inputs, program->libraries);
    if (recording_is_possible()) {
        steps = recording_steps(workshop, steps);
        strings_add_all(&inputs, recording_libraries(workshop));
    }
    if ((recording_is_possible() && !recording_stage(workshop, error)) ||
        !build_run(workshop, steps, build, error)) {
        return false;
    }
    for (size_t i = 0; i < program->own.count && build->result == BUILD_HAS_ERRORS; i++) {
        if (sources_find(program->own.items[i].files,
                         diagnostics_first(build->diagnostics)->file) != NULL) {
            module_try_repairs(workshop, &program->own.items[i], build);
        }
    }
    const struct diagnostics warnings = build->diagnostics;
    if (build->result == BUILD_DONE &&
        !program_build(workshop, program->others, inputs, build, error)) {
        return false;
    }
    build->diagnostics = build->result == BUILD_DONE ? warnings : build->diagnostics;
    return true;
}

bool own_program_run(const struct workshop *workshop, const struct own_program *program,
                     struct recording recording, struct own_run *run, struct error *error) {
    recording.files = own_program_files(program);
    struct command command = program_command(workshop, program->arguments);
    recording_ask(workshop, recording, &command);
    command.input = program->input;
    const bool is_attended = program->input == NULL || recording.case_number == TRACE_ONLY_FAULT;
    if (!is_attended) {
        command.cpu_seconds = recording.cpu_ms / MS_IN_SECOND + SPARE_SECONDS;
        command.wall_seconds = command.cpu_seconds * workshop->limits->wall_factor;
    }
    struct ending ending;
    const struct failure *failure = NULL;
    if (!(is_attended ? process_attend : process_run)(&command, &ending, error) ||
        !program_failure(workshop, &ending, sources_paths(recording.files), &failure, error)) {
        return false;
    }
    *run = (struct own_run){.status = ending.status, .trace = recording_read(workshop, recording)};
    if (failure != NULL) {
        struct failure *with_values = allocate(sizeof *with_values);
        *with_values = *failure;
        with_values->sighting = trace_sighting(&run->trace, &failure->finding);
        run->failure = with_values;
    }
    return true;
}
