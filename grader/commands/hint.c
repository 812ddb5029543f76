// make hint: the next of three hints for the task that is failing.
#include <stdio.h>

#include "base/file.h"
#include "base/suggest.h"
#include "commands/commands.h"
#include "commands/reading.h"
#include "course/hints.h"
#include "report/prose.h"
#include "report/terminal.h"

enum {
    HINT_ROWS = 17
};

// Losing the count, to `make clean` say, only starts the hints again.
static size_t count_hint(const struct exercise *lesson, const char *task, size_t available) {
    const char *path = format("build/hints/%s.%s", lesson->id, task);
    struct error ignored;
    const char *text = file_read_text(path, &ignored);
    int seen = 0;
    text_to_int(text == NULL ? "" : text_trim(text), 0, (int)available, &seen);
    const size_t shown = (size_t)seen < available ? (size_t)seen + 1 : available;
    file_write_text(path, format("%zu\n", shown), &ignored);
    return shown;
}

// The earlier hints are repeated, as far as they fit.
static const char *hints_up_to(struct strings hints, size_t shown) {
    const char *list = "";
    const char *page = "";
    for (size_t i = shown; i > 0; i--) {
        list = format("%zu. %s\n\n%s", i,
                      text_replace(text_trim(hints.items[i - 1]), "\n", "\n   "), list);
        const char *longer = markdown_for_terminal(list, "");
        page = i == shown || text_occurrences(longer, "\n") <= HINT_ROWS ? longer : page;
    }
    return page;
}

const char *next_hint(const struct session *session, const struct standing *standing,
                      const char *task, struct error *error) {
    const struct exercise *lesson = standing->answer.exercise;
    const struct task_verdict *failing = verdict_first_failure(&standing->verdict);
    if (task == NULL && failing == NULL) {
        // Either all is well, or the explanation of the error is the hint.
        return standing_screen(&session->adviser, standing);
    }
    task = task != NULL ? task : failing->id;
    struct strings hints;
    if (!hints_read(lesson, task, &hints, error)) {
        return NULL;
    }
    if (hints.count == 0) {
        error->message = format("Lesson %s has no hints for %s.%s", exercise_label(lesson), task,
                                suggestion(task, exercise_task_ids(lesson)));
        return NULL;
    }
    const size_t shown = count_hint(lesson, task, hints.count);
    const char *more = "Try it. If you are still stuck, ask again for a stronger hint.";
    if (shown == hints.count) {
        more = exercise_has_solution(lesson)
                   ? format("That was the last. Still stuck? make solution FORCE=1 LESSON=%s",
                            exercise_short_name(lesson))
                   : "That was the last. If you are still stuck, ask your instructor.";
    }
    return format("%s   %s: hint %zu of %zu\n\n%s\n%s\n", inked(INK_BOLD, exercise_label(lesson)),
                  task, shown, hints.count, hints_up_to(hints, shown), more);
}

bool command_hint(struct session *session, struct error *error) {
    const struct exercise *lesson = learner_exercise(session, error);
    if (lesson == NULL) {
        return false;
    }
    const struct standing standing = learner_standing(session, lesson);
    const char *screen = next_hint(session, &standing, session_value(session, "TASK"), error);
    return screen != NULL && fputs(screen, stdout) >= 0;
}
