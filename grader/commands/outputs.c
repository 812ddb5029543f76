// make outputs: writes each missing output of an assignment's cases, from its
// solution. An output that is there already is never touched.
#include <stdio.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/program.h"
#include "commands/commands.h"
#include "course/assignment.h"
#include "report/layout.h"

static bool give_files(struct case_files files, const char *folder, struct error *error) {
    for (size_t i = 0; i < files.count; i++) {
        if (!file_write(path_join(folder, files.items[i].name), files.items[i].contents, error)) {
            return false;
        }
    }
    return true;
}

static bool write_output(const struct session *session, const struct workshop *workshop,
                         struct answer solution, const struct io_case *one, struct error *error) {
    struct command command = program_command(workshop, one->arguments);
    command.folder = format("%s/case-%s", workshop->folder, one->name);
    command.input = one->input;
    command.cpu_seconds = solution.exercise->cpu_seconds;
    command.wall_seconds = command.cpu_seconds * workshop->limits->wall_factor;
    command.file_mb = workshop->limits->files_mb;
    struct ending ending;
    const struct failure *failure = NULL;
    if (!folder_make(command.folder, error) ||
        !give_files(solution.exercise->data, command.folder, error) ||
        !give_files(one->given_files, command.folder, error) ||
        !process_run(&command, &ending, error) ||
        !program_failure(workshop, &ending, sources_paths(solution.files), &failure, error)) {
        return false;
    }
    if (failure != NULL) {
        const struct story story = story_of_failure(&session->adviser, solution,
                                                    format("The solution fails on %s", one->title),
                                                    failure, (struct diagnostics){0});
        return fail(error, "%s", story_in_full(&story));
    }
    printf("Writing %s\n", one->output_path);
    return file_write_text(one->output_path, ending.output, error);
}

static bool write_outputs(const struct session *session, const struct workshop *workshop,
                          const struct exercise *assignment, struct error *error) {
    struct module module;
    struct modules modules = {0};
    struct build build;
    if (!module_of_solution(assignment, &module, error)) {
        return false;
    }
    strings_add_once(&module.exports, "main");
    APPEND(modules, module);
    if (!program_build(workshop, modules, (struct strings){0}, &build, error)) {
        return false;
    }
    const struct answer solution = {.exercise = assignment, .origin = "", .files = module.files};
    if (build.result == BUILD_HAS_ERRORS) {
        const struct story story =
            story_of_diagnostic(&session->adviser, solution, diagnostics_first(build.diagnostics));
        return fail(error, "%s", story_in_full(&story));
    }
    if (build.result == BUILD_PAST_LIMIT) {
        return fail(error, "%s", build.limit);
    }
    size_t missing = 0;
    for (const struct io_case *one = assignment->cases.items; one != END_OF(assignment->cases);
         one++) {
        missing += one->output == NULL;
        if (one->output == NULL && !write_output(session, workshop, solution, one, error)) {
            return false;
        }
    }
    puts(missing == 0 ? "Every case has its output. To have one written again, delete it."
                      : "Read them: they are only as right as the solution.");
    return true;
}

bool command_outputs(struct session *session, struct error *error) {
    const char *typed = session_value(session, "LESSON");
    typed = typed != NULL ? typed : session_value(session, "LESSONS");
    const char *name = typed == NULL ? NULL : assignment_named(typed);
    if (name == NULL) {
        return fail(error, "Give LESSON= the name of a folder in %s/.", ASSIGNMENTS);
    }
    const struct exercise *assignment = course_assignment(&session->course, name, error);
    if (assignment == NULL) {
        return false;
    }
    if (!exercise_has_solution(assignment)) {
        return fail(error, "There is no C file in %s to write the outputs from.",
                    assignment->folders[FOLDER_SOLUTION]);
    }
    const char *scratch = scratch_make(error);
    if (scratch == NULL) {
        return false;
    }
    const struct workshop workshop = checker_workshop(&session->checker, scratch);
    const bool succeeded = write_outputs(session, &workshop, assignment, error);
    tree_remove(scratch);
    return succeeded;
}
