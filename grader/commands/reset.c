// make reset: a fresh skeleton, with a backup of what it replaces.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/learner.h"

bool command_reset(struct session *session, struct error *error) {
    const struct exercise *exercise = learner_exercise(session, error);
    const char *skeleton = exercise == NULL ? NULL : exercise_skeleton(exercise, error);
    if (skeleton == NULL || !learner_replace(exercise_starter_path(exercise), skeleton, error)) {
        return false;
    }
    printf("%s is a fresh skeleton.\n", exercise_starter_path(exercise));
    return true;
}
