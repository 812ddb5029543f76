// make format: lays the learner's files out as clang-format wants them. With
// no LESSON it does all, since style is often left until a lesson has passed.
// A drill earns nothing for style, and is laid out only when DRILL names it.
#include <stdio.h>

#include "check/drill_check.h"
#include "check/style.h"
#include "commands/commands.h"
#include "commands/learner.h"
#include "explain/remarks.h"

static bool format_file(const struct session *session, const struct source *file, size_t *changed,
                        struct error *error) {
    const struct workshop workshop = checker_workshop(&session->checker, ".");
    struct process process;
    const char *formatted = NULL;
    if (!style_start(&workshop, file->text, &process, error) ||
        !style_finish(&process, &formatted, error)) {
        return false;
    }
    if (formatted == NULL) {
        return fail(error, "clang-format cannot cope with %s.", file->origin);
    }
    if (text_equal(formatted, file->text)) {
        return true;
    }
    ++*changed;
    printf("Formatting %s\n", file->origin);
    return learner_replace(file->origin, formatted, error);
}

static bool format_answer(const struct session *session, struct answer answer, size_t *changed,
                          struct error *error) {
    for (size_t i = 0; i < answer.files.count; i++) {
        if (!format_file(session, &answer.files.items[i], changed, error)) {
            return false;
        }
    }
    const char *remark = remark_on_style(answer);
    *changed += remark != NULL; // it is not tidy already
    printf("%s", remark_on_screen(remark));
    return true;
}

static bool format_drill(const struct session *session, const char *name, size_t *changed,
                         struct error *error) {
    struct drill drill;
    const struct exercise *lesson = course_drill(&session->course, name, &drill, error);
    if (lesson == NULL) {
        return false;
    }
    const struct answer answer = drill_in_starter(lesson, &drill);
    return answer.files.count > 0 ? format_answer(session, answer, changed, error)
                                  : fail(error, "%s", answer.message);
}

static bool format_exercises(const struct session *session, size_t *changed, struct error *error) {
    struct exercises exercises;
    if (!session_exercises(session, &exercises, error)) {
        return false;
    }
    const struct work work = work_in_starter(exercises);
    for (size_t i = 0; i < work.count; i++) {
        const struct answer answer = work.items[i];

        if (answer.files.count == 0) {
            printf("%s\n", answer.message);
        } else if (answer_is_started(answer) && !format_answer(session, answer, changed, error)) {
            return false;
        }
    }
    return true;
}

bool command_format(struct session *session, struct error *error) {
    const char *drill = session_value(session, "DRILL");
    size_t changed = 0;
    if (drill != NULL ? !format_drill(session, drill, &changed, error)
                      : !format_exercises(session, &changed, error)) {
        return false;
    }
    if (changed == 0) {
        puts("Your code is tidy already.");
    }
    return true;
}
