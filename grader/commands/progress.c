// make progress: every lesson's state, and how many of its drills are done.
#include "commands/progress.h"

#include <stdio.h>

#include "commands/commands.h"
#include "commands/learner.h"
#include "commands/practice.h"

const char *learner_map(const struct session *session, const struct exercise *current,
                        struct error *error) {
    const struct course *course = &session->course;
    struct verdict *verdicts = NULL;
    struct drill_count *drills = NULL;
    if (!learner_survey(session, course->lessons, &verdicts, error) ||
        !practice_survey(session, course->lessons, &drills, error)) {
        return NULL;
    }
    return course_map(course, verdicts, drills,
                      current != NULL ? current : first_unpassed(course->lessons, verdicts));
}

bool command_progress(struct session *session, struct error *error) {
    const char *map = learner_map(session, NULL, error);
    if (map != NULL) {
        fputs(map, stdout);
    }
    return map != NULL;
}
