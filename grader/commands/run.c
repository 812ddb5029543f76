// make run: builds a program of the learner's and runs it on the terminal. It
// is FILE, EXAMPLE or DRILL, or else their file for the lesson, if that has a `main`.
#include <stdio.h>
#include <unistd.h>

#include "commands/chosen_program.h"
#include "commands/commands.h"
#include "commands/learner.h"
#include "commands/practice.h"
#include "commands/second_run.h"
#include "report/layout.h"

// No small program needs so long, so one that has taken it is in an endless loop.
static const int CHOSEN_PROGRAM_CPU_MS = 10 * 1000;

static bool program_of_exercise(const struct session *session, struct own_program *program,
                                struct error *error) {
    const struct exercise *exercise = learner_recent_exercise(session, error);
    if (exercise == NULL) {
        return false;
    }
    const struct work work = work_in_starter(exercise_and_uses(exercise));
    const struct answer answer = work_answer(work, exercise);
    if (answer.files.count == 0) {
        return fail(error, "%s", answer.message);
    }
    if (text_has(answer_text(answer), "<criterion/")) {
        return fail(error, "%s holds tests, not a program. `make check` runs them.", answer.origin);
    }
    struct module own;
    if (!module_of_exercise(exercise, answer.files, &own, error)) {
        return false;
    }
    if (!strings_have(sources_functions(own.files), "main")) {
        return fail(error,
                    "%s has no `main` to run.\nAdd one to try your functions out: it costs no "
                    "points. To test them, use `make check`.",
                    answer.origin);
    }
    strings_add_once(&own.exports, "main");
    *program = (struct own_program){0};
    APPEND(program->own, own);
    return work_earlier_modules(&session->checker, work, exercise, &program->others, error) &&
           modules_add_given(&program->others, exercise->given, own.headers, error);
}

bool command_run(struct session *session, struct error *error) {
    const char *drill = session_value(session, "DRILL");
    if (drill != NULL) {
        struct practice practice;
        if (!practice_to_run(session, drill, &practice, error)) {
            return false;
        }
        APPEND(session->variables, format("FILE=%s", practice_current(&practice)->answer.origin));
    }
    const bool is_chosen = is_program_chosen(session);
    const struct recording recording = {.case_number = TRACE_ONLY_FAULT,
                                        .cpu_ms = is_chosen ? CHOSEN_PROGRAM_CPU_MS : 0};
    struct own_program program;
    if (!(is_chosen ? choose_program : program_of_exercise)(session, &program, error)) {
        return false;
    }
    if (isatty(STDIN_FILENO)) {
        program.input = NULL; // typing is half of trying an example out
    }
    struct own_run run;
    const struct story *ending = NULL;
    if (!carry_out_twice(session, program, recording, &run, &ending, error)) {
        return false;
    }
    if (ending != NULL) {
        printf("\n%s", story_on_screen(ending, "✗", INK_RED, STORY_ROWS));
        return false;
    }
    session->failing_status = run.status;
    return run.status <= 0 || fail(error, "The program's exit status was %d.", run.status);
}
