// make run: builds the learner's file with its own `main`, and runs it.
#include "commands/commands.h"
#include "commands/launch.h"
#include "commands/learner.h"
#include "course/tokens.h"

bool command_run(struct session *session, struct error *error) {
    const struct lesson *lesson = learner_recent_lesson(session, error);
    if (lesson == NULL) {
        return false;
    }
    const struct work work = work_in_starter(session->course.lessons);
    const struct answer answer = work_answer(work, lesson);
    if (answer.source == NULL) {
        return fail(error, "%s", answer.message);
    }
    if (text_has(answer.source, "<criterion/")) {
        return fail(error, "%s holds tests, not a program. `make check` runs them.", answer.origin);
    }
    if (!strings_have(public_functions(answer.source), "main")) {
        return fail(error,
                    "%s has no `main` to run.\nAdd one to try your functions out: it costs no "
                    "points. To test them, use `make check`.",
                    answer.origin);
    }
    struct modules modules;
    struct module own;
    if (!work_earlier_modules(&session->checker, work, lesson, &modules, error) ||
        !module_of_lesson(lesson, answer.origin, answer.source, &own, error) ||
        !modules_add_given(&modules, lesson->given, own.headers, error)) {
        return false;
    }
    strings_add_once(&own.exports, "main");
    APPEND(modules, own);
    return launch(session, modules, work, error);
}
