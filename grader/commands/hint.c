// make hint: the next of three hints for the task that is failing, and then a
// way out: the lines of an answer, shuffled, or else things to look at and try.
#include <stdio.h>

#include "base/file.h"
#include "base/suggest.h"
#include "commands/commands.h"
#include "commands/reading.h"
#include "course/hints.h"
#include "course/puzzle.h"
#include "course/related.h"
#include "course/solution.h"
#include "report/prose.h"
#include "report/terminal.h"

enum {
    HINT_ROWS = 17
};

// At the end the last two take turns, so that the steps in words can be seen again.
// Losing the count, to `make clean` say, only starts the hints again.
static size_t count_hint(const struct exercise *lesson, const char *task, size_t available) {
    const char *path = format("build/hints/%s.%s", lesson->id, task);
    struct error ignored;
    const char *text = file_read_text(path, &ignored);
    int seen = 0;
    text_to_int(text == NULL ? "" : text_trim(text), 0, (int)available, &seen);
    const size_t shown = (size_t)seen < available ? (size_t)seen + 1 : available - 1;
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

// NULL where the solution is not at hand.
static const char *task_puzzle(const struct exercise *lesson, const char *task) {
    struct gapped_source solution;
    struct error ignored;
    return exercise_has_solution(lesson) && exercise_read_solution(lesson, &solution, &ignored)
               ? puzzle_of(&solution, task)
               : NULL;
}

// One that is taller than the screen goes on in a file.
static const char *puzzle_page(const struct exercise *lesson, const char *task,
                               const char *puzzle) {
    const char *path = format("build/hints/%s.txt", task);
    struct strings lines = text_lines(puzzle);
    struct error ignored;
    if (lines.count > HINT_ROWS && file_write_text(path, puzzle, &ignored)) {
        lines.count = HINT_ROWS - 1;
        puzzle = format("%s\n    ⋮\nThe whole of it is in %s\n", strings_join(lines, "\n"),
                        inked(INK_CYAN, path));
    }
    return format("%s\nThat was the last. Still stuck? make solution FORCE=1 LESSON=%s", puzzle,
                  exercise_short_name(lesson));
}

static const char *things_to_try(const struct exercise *lesson, const char *task,
                                 struct strings hints) {
    const char *name = exercise_short_name(lesson);
    const char *about = strings_join(hints, " ");
    struct buffer text = {0};
    buffer_printf(&text,
                  "See what your code does, step by step, on the case that fails:\n\n    %s\n",
                  inked(INK_CYAN, format("make trace LESSON=%s TASK=%s", name, task)));
    const struct drill *drill = related_drill(lesson, task, about);
    const size_t example = drill == NULL ? related_example(lesson, about) : 0;
    if (drill != NULL) {
        buffer_printf(&text, "\nTry a smaller problem, \"%s\":\n\n    %s\n", drill->title,
                      inked(INK_CYAN, format("make drill DRILL=%s", drill->name)));
    } else if (example > 0) {
        buffer_printf(&text, "\nWatch one of the lesson's examples at work:\n\n    %s\n",
                      inked(INK_CYAN, format("make trace LESSON=%s EXAMPLE=%zu", name, example)));
    }
    return format("%s\nThat was the last. If you are still stuck, ask your instructor.", text.data);
}

const char *next_hint(const struct session *session, const struct standing *standing,
                      const char *task, struct error *error) {
    const struct exercise *lesson = standing->answer.exercise;
    const struct task_verdict *failing = verdict_first_failure(&standing->verdict);
    // A project begins with no file, and that is when its first hint is wanted.
    if (task == NULL && lesson->kind == EXERCISE_ASSIGNMENT &&
        standing->verdict.status == STATUS_MISSING &&
        is_file(exercise_path(lesson, FOLDER_TEXT, "hints.md"))) {
        task = exercise_task_ids(lesson).items[0];
    }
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
    const char *label = inked(INK_BOLD, exercise_label(lesson));
    const char *puzzle = task_puzzle(lesson, task);
    const size_t shown = count_hint(lesson, task, hints.count + 1);
    if (shown > hints.count) {
        return format("%s   %s: hint %zu, a way out\n\n%s\n", label, task, shown,
                      puzzle != NULL ? puzzle_page(lesson, task, puzzle)
                                     : things_to_try(lesson, task, hints));
    }
    const char *more = "a stronger hint";
    if (shown == hints.count) {
        more = puzzle != NULL ? "an answer's lines, shuffled" : "other things to try";
    }
    return format(
        "%s   %s: hint %zu of %zu\n\n%s\nTry it. If you are still stuck, ask again for %s.\n",
        label, task, shown, hints.count, hints_up_to(hints, shown), more);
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
