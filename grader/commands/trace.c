// make trace: a run of the learner's code, step by step, as a table and a page.
#include <stdio.h>

#include "commands/chosen_program.h"
#include "commands/commands.h"
#include "commands/learner.h"
#include "commands/tracing.h"

enum {
    MS_IN_SECOND = 1000
};

static bool trace_program(const struct session *session, struct showing *showing,
                          struct error *error) {
    const struct recording recording = {.case_number = TRACE_WHOLE_RUN,
                                        .cpu_ms = TRACE_CPU_SECONDS * MS_IN_SECOND};
    struct own_program program;
    struct own_run run;
    if (!choose_program(session, &program, error)) {
        return false;
    }
    if (program.libraries.count > 0) {
        return fail(error,
                    "That file holds tests, which a trace cannot follow. `make run` runs them.");
    }
    if (!carry_out(session, program, recording, &run, &showing->ending, error)) {
        return false;
    }
    printf("\n");
    showing->title = run.trace.files.items[0].origin;
    showing->trace = run.trace;
    return run.trace.steps.count > 0 ||
           fail(error, "No line of %s was seen to run.", showing->title);
}

static bool record(const struct session *session, struct showing *showing, struct error *error) {
    const char *drill = session_value(session, "DRILL");
    const char *task = session_value(session, "TASK");
    if (is_program_chosen(session) + (drill != NULL) + (task != NULL) > 1) {
        return fail(error, "Give just one of TASK, FILE, EXAMPLE and DRILL.");
    }
    if (is_program_chosen(session)) {
        return trace_program(session, showing, error);
    }
    if (drill != NULL) {
        return trace_drill(session, drill, showing, error);
    }
    const struct exercise *exercise = learner_exercise(session, error);
    return exercise != NULL && trace_exercise(session, exercise, task, showing, error);
}

bool command_trace(struct session *session, struct error *error) {
    struct showing showing;
    if (!record(session, &showing, error) || !showing_save(&showing, error)) {
        return false;
    }
    fputs(showing_screen(&showing), stdout);
    return true;
}
