// make watch: checks on every save, and moves on when a lesson passes. A
// save of a drill brings that drill up in place of the lesson.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "commands/editors.h"
#include "commands/progress.h"
#include "commands/reading.h"
#include "commands/tracing.h"
#include "commands/watched_check.h"
#include "commands/watched_drills.h"
#include "commands/watched_files.h"
#include "course/drills.h"
#include "process/jobs.h"
#include "process/signals.h"
#include "report/keyboard.h"
#include "report/terminal.h"

enum {
    SCREEN_SIZE = 16 * 1024,
    BUSY_POLL_MS = 3,
};

static const char KEYS[] = "h hint  t trace  d drill  l lesson  m map  Enter check  q quit";
static const char DRILL_KEYS[] = "a answer  t trace  d next  b back  l lesson  Enter check  q quit";

struct watch {
    const struct session *session;
    struct watched_files *files;
    struct check_request current;
    struct job job;
    struct standby standby;
    char screen[SCREEN_SIZE]; // outlives the region of the round that made it
};

static const struct exercise *current_lesson(const struct watch *watch) {
    return watch->session->course.lessons.items[watch->current.lesson];
}

static void draw(const struct watch *watch) {
    const char *state = watch->job.id != 0 ? inked(INK_YELLOW, "   checking…") : "";
    const char *keys = text_is_empty(watch->current.drill) ? KEYS : DRILL_KEYS;
    keyboard_draw(format("%s\n%s%s", watch->screen, inked(INK_DIM, keys), state));
}

static void show(struct watch *watch, const char *screen) {
    snprintf(watch->screen, sizeof watch->screen, "%s", screen);
    draw(watch);
}

static bool start_check(struct watch *watch, struct error *error) {
    job_cancel(&watch->job);
    const bool started = standby_start_check(&watch->standby, &watch->current, &watch->job, error);
    draw(watch);
    return started;
}

// Its reply is like a check's.
static const char *trace_in_background(size_t index, void *context) {
    const struct watch *watch = context;
    return format("%zu\n%s", index,
                  watched_trace(watch->session, current_lesson(watch), watch->current.drill));
}

static bool start_trace(struct watch *watch, struct error *error) {
    job_cancel(&watch->job);
    const bool started =
        job_start(&watch->job, trace_in_background, watch->current.lesson, watch, error);
    draw(watch);
    return started;
}

static void collect_check(struct watch *watch) {
    const char *reply = NULL;
    if (!job_collect(&watch->job, &reply)) {
        return;
    }
    if (reply == NULL) {
        show(watch, "The check was cut short. Press Enter to try again.\n");
        return;
    }
    char *screen = NULL;
    watch->current.lesson = strtoul(reply, &screen, 10);
    show(watch, screen + 1);
}

static void take_drill(struct watch *watch, const char *name) {
    snprintf(watch->current.drill, sizeof watch->current.drill, "%s", name);
}

// A save in any lesson, or in one of its drills, makes that lesson the current one.
static bool find_save(struct watch *watch) {
    const struct save drill = find_drill_save(watch->files);
    if (find_lesson_save(watch->files, &watch->current.lesson)) {
        take_drill(watch, "");
        return true;
    }
    if (drill.name != NULL) {
        watch->current.lesson = lesson_index(watch->session, drill.lesson);
        take_drill(watch, drill.name);
    }
    return drill.name != NULL;
}

static void show_next_drill(struct watch *watch) {
    job_cancel(&watch->job);
    const char *name = format("%s", watch->current.drill);
    const char *screen = watched_drill_next(watch->session, current_lesson(watch), &name);
    take_drill(watch, name);
    show(watch, screen);
}

static void show_hint(struct watch *watch) {
    job_cancel(&watch->job);
    const struct standing standing = learner_standing(watch->session, current_lesson(watch));
    struct error no_hint;
    const char *screen = next_hint(watch->session, &standing, NULL, &no_hint);
    show(watch, screen != NULL ? screen : no_hint.message);
}

static bool show_map(struct watch *watch, struct error *error) {
    job_cancel(&watch->job);
    const char *map = learner_map(watch->session, current_lesson(watch), error);
    if (map != NULL) {
        show(watch, map);
    }
    return map != NULL;
}

static bool show_text(struct watch *watch, struct error *error) {
    keyboard_release();
    const bool was_shown = show_exercise_text(current_lesson(watch), error);
    return keyboard_take() && was_shown && start_check(watch, error);
}

static bool obey(struct watch *watch, int key, struct error *error) {
    watch->current.was_asked = key == '\n' || key == '\r';
    switch (tolower(key)) {
    case 'a':
        if (!text_is_empty(watch->current.drill)) {
            job_cancel(&watch->job);
            show(watch, watched_drill_answer(watch->session, watch->current.drill));
        }
        return true;
    case 'b':
        take_drill(watch, "");
        return start_check(watch, error);
    case 'd':
        show_next_drill(watch);
        return true;
    case 'h':
        show_hint(watch);
        return true;
    case 'l':
        return show_text(watch, error);
    case 'm':
        return show_map(watch, error);
    case 't':
        return start_trace(watch, error);
    case '\n':
    case '\r':
        return start_check(watch, error);
    case KEY_REDRAW:
        draw(watch);
        return true;
    default:
        return true;
    }
}

static bool keep_watching(struct watch *watch, struct error *error) {
    int key = KEY_NONE;
    while (tolower(key) != 'q' && key != KEY_END_OF_INPUT && !signals_interrupted()) {
        const struct region region = region_open();
        const bool was_saved = is_time_to_look(watch->files) && find_save(watch);
        if (!obey(watch, key, error) || (was_saved && !start_check(watch, error))) {
            return false;
        }
        collect_check(watch);
        if (watch->job.id == 0 && !standby_prepare(&watch->standby, error)) {
            return false;
        }
        region_release(region);
        key = keyboard_read(watch->job.id != 0 ? BUSY_POLL_MS : LOOK_EVERY_MS,
                            watched_files_news(watch->files));
    }
    return true;
}

bool command_watch(struct session *session, struct error *error) {
    if (!learner_follow_assignment(session, error)) {
        return false;
    }
    struct watch *watch = allocate(sizeof *watch);
    watch->session = watch->standby.session = session;
    watch->files = watch_files(session->course.lessons);
    const char *name = session_value(session, "DRILL");
    struct drill drill = {.name = ""};
    const struct exercise *first = name != NULL
                                       ? course_drill(&session->course, name, &drill, error)
                                       : learner_exercise(session, error);
    if (first == NULL || !describe_to_editors(session, error)) {
        return false;
    }
    if (!keyboard_take()) {
        return fail(error, "make watch needs a terminal. Without one, use `make check`.");
    }
    watch->current.lesson = lesson_index(session, first);
    take_drill(watch, drill.name);
    const bool succeeded = start_check(watch, error) && keep_watching(watch, error);
    job_cancel(&watch->job);
    standby_close(&watch->standby);
    keyboard_release();
    return succeeded;
}
