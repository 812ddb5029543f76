// make starters: derives each skeleton from its solution. With CHECK=1, for
// `make lint`, it only says whether the committed ones are up to date.
#include <stdio.h>

#include "base/file.h"
#include "commands/commands.h"
#include "commands/learner.h"

// A learner's edits are no fault, so what git holds counts as well.
static bool is_committed(const char *path, const char *skeleton) {
    const struct command command = {
        .words = STRINGS("git", "-c", "safe.directory=*", "show", format(":./%s", path))};
    struct ending ending;
    struct error no_git;
    return process_run(&command, &ending, &no_git) && text_equal(ending.output, skeleton);
}

bool command_starters(struct session *session, struct error *error) {
    struct exercises exercises;
    if (!session_exercises(session, &exercises, error)) {
        return false;
    }
    struct strings stale = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        const char *path = exercise_starter_path(exercises.items[i]);
        const char *skeleton = exercise_skeleton(exercises.items[i], error);
        if (skeleton == NULL) {
            return false;
        }
        struct error absence;
        const char *present = file_read_text(path, &absence);
        if (present != NULL && text_equal(present, skeleton)) {
            continue;
        }
        if (!session_flag(session, "CHECK")) {
            printf("Writing %s\n", path);
            if (!learner_replace(path, skeleton, error)) {
                return false;
            }
        } else if (!is_committed(path, skeleton)) {
            APPEND(stale, path);
        }
    }
    return stale.count == 0 || fail(error, "These are out of date. Run `make starters`.\n  %s",
                                    strings_join(stale, "\n  "));
}
