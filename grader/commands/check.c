// make check: one lesson's verdict. It fails unless the lesson passes.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/learner.h"
#include "process/signals.h"

bool command_check(struct session *session, struct error *error) {
    if (session_value(session, "DRILL") != NULL) {
        return command_drill(session, error);
    }
    const struct exercise *exercise = learner_exercise(session, error);
    if (exercise == NULL) {
        return false;
    }
    const struct standing standing = learner_standing(session, exercise);
    if (signals_interrupted()) {
        return false;
    }
    printf("%s\n%s\n", standing_screen(&session->adviser, &standing),
           next_step(&standing, learner_choice(session, exercise)));
    return standing.verdict.status == STATUS_PASSED;
}
