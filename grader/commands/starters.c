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

static bool bring_up_to_date(const struct session *session, const struct source *skeleton,
                             struct strings *stale, struct error *error) {
    struct error absence;
    const char *present = file_read_text(skeleton->path, &absence);
    if (present != NULL && text_equal(present, skeleton->text)) {
        return true;
    }
    if (!session_flag(session, "CHECK")) {
        printf("Writing %s\n", skeleton->path);
        return learner_replace(skeleton->path, skeleton->text, error);
    }
    if (!is_committed(skeleton->path, skeleton->text)) {
        APPEND(*stale, skeleton->path);
    }
    return true;
}

bool command_starters(struct session *session, struct error *error) {
    struct exercises exercises;
    if (!session_exercises(session, &exercises, error)) {
        return false;
    }
    struct strings stale = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        struct sources skeleton;
        if (!exercise_skeleton_files(exercises.items[i], &skeleton, error)) {
            return false;
        }
        for (size_t j = 0; j < skeleton.count; j++) {
            if (!bring_up_to_date(session, &skeleton.items[j], &stale, error)) {
                return false;
            }
        }
    }
    return stale.count == 0 || fail(error, "These are out of date. Run `make starters`.\n  %s",
                                    strings_join(stale, "\n  "));
}
