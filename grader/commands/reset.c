// make reset: a fresh skeleton, with a backup of what it replaces.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/learner.h"

bool command_reset(struct session *session, struct error *error) {
    const struct lesson *lesson = learner_lesson(session, error);
    const char *skeleton = lesson == NULL ? NULL : lesson_skeleton(lesson, error);
    if (skeleton == NULL || !learner_replace(lesson_starter_path(lesson), skeleton, error)) {
        return false;
    }
    printf("%s is a fresh skeleton.\n", lesson_starter_path(lesson));
    return true;
}
