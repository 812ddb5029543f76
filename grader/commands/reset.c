// make reset: a fresh skeleton or drill, with a backup of what it replaces.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/learner.h"
#include "course/drill_copy.h"
#include "course/drills.h"

static bool reset_drill(const struct course *course, const char *name, struct error *error) {
    struct drill drill;
    const struct exercise *lesson = course_drill(course, name, &drill, error);
    const char *path = lesson == NULL ? NULL : drill_copy_path(lesson, drill.name);
    if (path == NULL || !learner_replace(path, drill_copy(&drill), error)) {
        return false;
    }
    printf("%s is a fresh copy.\n", path);
    return true;
}

bool command_reset(struct session *session, struct error *error) {
    if (session_value(session, "DRILL") != NULL) {
        return reset_drill(&session->course, session_value(session, "DRILL"), error);
    }
    const struct exercise *exercise = learner_exercise(session, error);
    struct sources skeleton;
    if (exercise == NULL || !exercise_skeleton_files(exercise, &skeleton, error)) {
        return false;
    }
    if (skeleton.count == 0) {
        return fail(error, "%s has no skeleton. It starts from empty files, in %s/.", exercise->id,
                    exercise_starter_path(exercise));
    }
    for (size_t i = 0; i < skeleton.count; i++) {
        if (!learner_replace(skeleton.items[i].path, skeleton.items[i].text, error)) {
            return false;
        }
    }
    printf("%s is a fresh skeleton.\n", exercise_starter_path(exercise));
    return true;
}
