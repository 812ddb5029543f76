#include "commands/launch.h"

#include <stdio.h>

#include "base/arguments.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/program.h"
#include "report/layout.h"

// All of the learner's files, as one answer that a story can quote.
static struct answer whole_work(struct work work) {
    struct answer whole = {.origin = ""};
    for (size_t i = 0; i < work.count; i++) {
        for (size_t j = 0; j < work.items[i].files.count; j++) {
            APPEND(whole.files, work.items[i].files.items[j]);
        }
    }
    return whole;
}

static void tell(const struct story *story) {
    printf("\n%s", story_on_screen(story, "✗", INK_RED, STORY_ROWS));
}

static bool run_program(const struct session *session, const struct workshop *workshop,
                        struct work work, struct strings arguments, struct error *error) {
    const struct answer answer = whole_work(work);
    const struct command command = program_command(workshop, arguments);
    struct ending ending;
    const struct failure *failure = NULL;
    if (!process_attend(&command, &ending, error) ||
        !program_failure(workshop, &ending, sources_paths(answer.files), &failure, error)) {
        return false;
    }
    if (failure != NULL) {
        const struct story story = story_of_failure(
            &session->adviser, answer, "The program has a fault", failure, (struct diagnostics){0});
        tell(&story);
        return false;
    }
    return ending.status <= 0 || fail(error, "The program's exit status was %d.", ending.status);
}

static bool build_program(const struct session *session, const struct workshop *workshop,
                          struct modules modules, struct work work, struct error *error) {
    struct build build;
    if (!program_build(workshop, modules, (struct strings){0}, &build, error)) {
        return false;
    }
    error->message = build.limit;
    if (build.result == BUILD_HAS_ERRORS) {
        const struct diagnostic *first = diagnostics_first(build.diagnostics);
        const struct story story = story_of_diagnostic(&session->adviser, whole_work(work), first);
        tell(&story);
    }
    return build.result == BUILD_DONE;
}

bool launch(const struct session *session, struct modules modules, struct work work,
            struct error *error) {
    const char *line = session_value(session, "ARGS");
    struct strings arguments;
    const char *scratch = NULL;
    if (!split_arguments(line == NULL ? "" : line, &arguments, error) ||
        (scratch = scratch_make(error)) == NULL) {
        return false;
    }
    const struct workshop workshop = checker_workshop(&session->checker, scratch);
    const bool succeeded = build_program(session, &workshop, modules, work, error) &&
                           run_program(session, &workshop, work, arguments, error);
    tree_remove(scratch);
    return succeeded;
}
