#include "commands/tracing.h"

#include "base/display.h"
#include "base/file.h"
#include "base/suggest.h"
#include "check/replay.h"
#include "commands/learner.h"
#include "commands/practice.h"
#include "course/examples.h"
#include "report/layout.h"
#include "report/trace_page.h"
#include "report/trace_table.h"

enum {
    TABLE_ROWS = 70,
    FEWEST_ROWS = 4
};

static const char PAGE[] = "build/trace.html";
static const char DATA[] = "build/trace.json";

static bool trace_task(const struct session *session, struct answer answer,
                       const struct verdict *verdict, const struct task_verdict *task,
                       struct showing *showing, struct error *error) {
    const struct checker *checker = &session->checker;
    const struct exercise *exercise = answer.exercise;
    struct modules earlier;
    struct kit kit;
    const struct checked_work work = {checker_workshop(checker, NULL), &kit, answer.files,
                                      checker->rules};
    const char *title = NULL;
    if (!work_earlier_modules(checker, work_in_starter(exercise->uses), exercise, &earlier,
                              error) ||
        !kit_describe(exercise, earlier, checker->harness_key, &kit, error) ||
        !replay_task(work, task, &showing->trace, &title, error)) {
        return false;
    }
    const char *subject = exercise->kind == EXERCISE_DRILL ? exercise->id : task->id;
    showing->title = format("%s: %s", subject, title);
    showing->ending = NULL;
    if (!task->passed) {
        struct story *story = allocate(sizeof *story);
        *story = story_of_failure(&session->adviser, answer, subject, &task->failure,
                                  verdict->diagnostics);
        showing->ending = story;
    }
    return showing->trace.steps.count > 0 ||
           fail(error, "%s\nThat case ran no line of yours, so there is nothing to trace.",
                task->passed ? showing->title : story_in_full(showing->ending));
}

static bool refuse_unrun(const struct session *session, struct answer answer,
                         const struct verdict *verdict, struct error *error) {
    const struct story story = story_of_verdict(&session->adviser, answer, verdict);
    return fail(error, "%s\nOnly code that runs can be traced.", story_in_full(&story));
}

bool trace_exercise(const struct session *session, const struct exercise *exercise,
                    const char *task, struct showing *showing, struct error *error) {
    const struct standing standing = learner_standing(session, exercise);
    if (standing.answer.files.count > 0 && uses_criterion(answer_text(standing.answer))) {
        return fail(error, "%s holds tests, which a trace cannot follow. `make check` runs them.",
                    standing.answer.origin);
    }
    const struct verdict *verdict = &standing.verdict;
    const struct strings tasks = exercise_task_ids(exercise);
    if (task != NULL && !strings_have(tasks, task)) {
        return fail(error, "%s has no task %s.%s Its tasks are %s.", exercise_label(exercise), task,
                    suggestion(task, tasks), strings_join(tasks, ", "));
    }
    if (verdict->tasks.count == 0) {
        return refuse_unrun(session, standing.answer, verdict, error);
    }
    const struct task_verdict *chosen =
        task != NULL ? verdict_task(verdict, task) : verdict_first_failure(verdict);
    return trace_task(session, standing.answer, verdict,
                      chosen != NULL ? chosen : &verdict->tasks.items[0], showing, error);
}

bool trace_drill(const struct session *session, const char *name, struct showing *showing,
                 struct error *error) {
    struct practice practice;
    struct drill drill;
    const struct exercise *lesson = course_drill(&session->course, name, &drill, error);
    if (lesson == NULL || !practice_to_run(session, name, &practice, error)) {
        return false;
    }
    const struct answer answer = drill_in_starter(lesson, &drill);
    if (answer.files.count == 0) {
        return fail(error, "%s", answer.message);
    }
    const struct verdict verdict =
        drill_check_program(&session->checker, answer.exercise, answer_text(answer));
    if (verdict.tasks.count == 0) {
        return refuse_unrun(session, answer, &verdict, error);
    }
    return trace_task(session, answer, &verdict, &verdict.tasks.items[0], showing, error);
}

bool showing_save(const struct showing *showing, struct error *error) {
    const char *json = trace_json(&showing->trace, showing->title, showing->ending);
    const char *page = trace_page(json, showing->title, error);
    return page != NULL && file_write_text(PAGE, page, error) && file_write_text(DATA, json, error);
}

static const char *screen_of(const struct showing *showing, size_t rows, const char *ending) {
    return format("%s\n\n%s\n%sTo see memory at each step, open %s in a browser.\n",
                  inked(INK_BOLD, text_clip(printable_line(showing->title), SCREEN_COLUMNS)),
                  trace_table(&showing->trace, rows), ending, inked(INK_CYAN, PAGE));
}

const char *showing_screen(const struct showing *showing) {
    const struct story *ending = showing->ending;
    return screen_of(
        showing, TABLE_ROWS,
        ending == NULL ? "" : format("%s\n", story_on_screen(ending, "✗", INK_RED, STORY_ROWS)));
}

// The failure is left out: the learner has just read it. A row may take several lines.
const char *watched_trace(const struct session *session, const struct exercise *exercise,
                          const char *drill) {
    struct showing showing;
    struct error error;
    if (!(text_is_empty(drill) ? trace_exercise(session, exercise, NULL, &showing, &error)
                               : trace_drill(session, drill, &showing, &error)) ||
        !showing_save(&showing, &error)) {
        return format("%s\n", printable(error.message));
    }
    size_t rows = STORY_ROWS;
    while (rows > FEWEST_ROWS &&
           text_lines(screen_of(&showing, rows, "")).count >= SCREEN_ROWS - 1) {
        rows--;
    }
    return screen_of(&showing, rows, "");
}
