// make run: builds the learner's file with its own `main`, and runs it.
#include "commands/commands.h"
#include "commands/launch.h"
#include "commands/learner.h"
#include "course/tokens.h"

static bool has_main(const struct lesson *lesson) {
    const char *source = work_in_starter((struct lessons){&lesson, 1}).items[0].source;
    return source != NULL && strings_have(public_functions(source), "main");
}

// Whoever has just passed a lesson wants to run that program, not the next
// lesson's untouched skeleton.
static const struct lesson *lesson_to_run(const struct session *session, struct error *error) {
    const struct lesson *lesson = learner_lesson(session, error);
    const struct lessons all = session->course.lessons;
    if (lesson == NULL || session_value(session, "LESSON") != NULL) {
        return lesson;
    }
    for (size_t i = 1; i < all.count; i++) {
        if (all.items[i] == lesson && !learner_has_begun(lesson) && has_main(all.items[i - 1])) {
            return all.items[i - 1];
        }
    }
    return lesson;
}

bool command_run(struct session *session, struct error *error) {
    const struct lesson *lesson = lesson_to_run(session, error);
    if (lesson == NULL) {
        return false;
    }
    const struct work work = work_in_starter(session->course.lessons);
    const struct answer answer = work_answer(work, lesson);
    if (answer.source == NULL) {
        return fail(error, "%s", answer.message);
    }
    if (!has_main(lesson)) {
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
