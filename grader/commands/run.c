// make run: builds the learner's file with its own `main`, and runs it.
#include "commands/commands.h"
#include "commands/launch.h"
#include "commands/learner.h"
#include "course/tokens.h"

bool command_run(struct session *session, struct error *error) {
    const struct exercise *exercise = learner_recent_exercise(session, error);
    if (exercise == NULL) {
        return false;
    }
    const struct work work = work_in_starter(session->course.lessons);
    const struct answer answer = work_answer(work, exercise);
    if (answer.files.count == 0) {
        return fail(error, "%s", answer.message);
    }
    if (text_has(answer_text(answer), "<criterion/")) {
        return fail(error, "%s holds tests, not a program. `make check` runs them.", answer.origin);
    }
    if (!strings_have(public_functions(answer_text(answer)), "main")) {
        return fail(error,
                    "%s has no `main` to run.\nAdd one to try your functions out: it costs no "
                    "points. To test them, use `make check`.",
                    answer.origin);
    }
    struct modules modules;
    struct module own;
    if (!work_earlier_modules(&session->checker, work, exercise, &modules, error) ||
        !module_of_exercise(exercise, answer.files, &own, error) ||
        !modules_add_given(&modules, exercise->given, own.headers, error)) {
        return false;
    }
    strings_add_once(&own.exports, "main");
    APPEND(modules, own);
    return launch(session, modules, work, error);
}
