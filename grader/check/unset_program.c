#include "check/unset_program.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/program.h"
#include "check/unset_report.h"
#include "verdict/report.h"
#include "verdict/unset.h"

static const char WORK_FOLDER[] = "work";

static bool build(const struct checker *checker, const struct workshop *workshop,
                  const struct replay *replay, struct build *result, struct error *error) {
    const char *harness = harness_built(workshop, checker->unset_tools.telling.harness_key, error);
    if (harness == NULL) {
        return false;
    }
    struct strings libraries = harness_unset_linking(harness);
    strings_add_all(&libraries, replay->libraries);
    return program_build(workshop, replay->modules, libraries, result, error);
}

static bool run(const struct workshop *workshop, const struct replay *replay, struct ending *ending,
                struct error *error) {
    const struct limits *limits = workshop->limits;
    struct command command = program_command(workshop, replay->arguments);
    command.input = replay->input;
    command.folder = replay->folder ? replay->folder : path_join(workshop->folder, WORK_FOLDER);
    command.cpu_seconds = limits->cpu_seconds;
    command.wall_seconds = limits->cpu_seconds * limits->wall_factor;
    command.file_mb = limits->files_mb;
    return folder_make(command.folder, error) && process_run(&command, ending, error);
}

static bool find_unknown_function(const struct workshop *workshop, struct modules modules,
                                  const char **name, struct error *error) {
    struct strings objects = {0};
    for (size_t i = 0; i < modules.count; i++) {
        struct build built;
        if (!module_compile_cached(workshop, &modules.items[i], &built, error)) {
            return false;
        }
        APPEND(objects, built.path);
    }
    return unset_unknown_function(workshop, objects, PROGRAM_FILE, name, error);
}

static bool examine(const struct checker *checker, const struct workshop *workshop,
                    const struct replay *replay, struct finding *finding, struct unset_check *check,
                    struct error *error) {
    struct build built;
    struct ending ending;
    if (!build(checker, workshop, replay, &built, error)) {
        return false;
    }
    if (built.result != BUILD_DONE) {
        check->state = UNSET_NOT_COMPILED;
        return true;
    }
    if (!run(workshop, replay, &ending, error)) {
        return false;
    }
    const char *report = program_report(workshop);
    if (report_is_unset_trouble(format("%s%s", report, ending.errors))) {
        check->state = UNSET_CANNOT_RUN;
        return true;
    }
    if (!unset_locate(workshop, report, PROGRAM_FILE, replay->files, finding, error) ||
        (finding->kind != FINDING_NONE && finding->kind != FINDING_MISSING_RETURN &&
         !find_unknown_function(workshop, replay->modules, &check->name, error))) {
        return false;
    }
    check->state = check->name == NULL ? UNSET_CHECKED : UNSET_UNKNOWN_FUNCTION;
    return true;
}

bool unset_check_program(const struct checker *checker, const struct replay *replay,
                         const struct failure **failure, struct unset_check *check,
                         struct error *error) {
    const bool is_asked = checker->unset_rule != UNSET_OFF;
    *check = (struct unset_check){.state = is_asked ? UNSET_NOT_INSTALLED : UNSET_NOT_ASKED};
    if (!is_asked || !checker->unset_tools.are_installed) {
        return true;
    }
    struct workshop workshop = checker_workshop(checker, scratch_make(error));
    if (workshop.folder == NULL) {
        return false;
    }
    workshop.toolchain = &checker->unset_tools.telling.toolchain;
    struct finding finding = {0};
    const bool was_examined = examine(checker, &workshop, replay, &finding, check, error);
    tree_remove(workshop.folder);
    if (check->state == UNSET_CHECKED && finding.kind != FINDING_NONE &&
        (*failure == NULL || unset_explains(&finding, *failure, replay->files))) {
        struct failure *found = allocate(sizeof *found);
        *found = failure_of(finding);
        *failure = found;
    }
    return was_examined;
}
