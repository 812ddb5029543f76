// make watch: checks on every save, and moves on when a lesson passes.
//
// It reads the learner's files again and again instead of asking the system
// for news of them. That is cheap, and it works whichever way an editor saves,
// and in folders that send no news at all, such as Windows drives under WSL.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/digest.h"
#include "base/file.h"
#include "commands/commands.h"
#include "commands/editors.h"
#include "commands/reading.h"
#include "process/jobs.h"
#include "process/signals.h"
#include "report/keyboard.h"
#include "report/terminal.h"

enum {
    KEY_SIZE = 64,
    SCREEN_SIZE = 16 * 1024,
    BUSY_POLL_MS = 3,
    IDLE_POLL_MS = 12,
    IDLE_SHARE = 5, // at most one part in this many is spent on reading files
    MILLISECONDS = 1000,
};

// An editor that saves by renaming leaves no file there for a moment.
static const double ABSENCE_SECONDS = 0.5;

static const char KEYS[] = "h hint   l lesson   m map   Enter check   q quit";

struct watched {
    char contents[KEY_SIZE]; // their digest
    double missing_since; // 0 while it is there
};

struct watch {
    const struct session *session;
    struct watched *files; // one for each lesson
    size_t current;
    struct job job;
    char screen[SCREEN_SIZE]; // outlives the region of the round that made it
};

static const struct exercise *current_lesson(const struct watch *watch) {
    return watch->session->course.lessons.items[watch->current];
}

static size_t lesson_index(const struct session *session, const struct exercise *lesson) {
    size_t index = 0;
    while (session->course.lessons.items[index] != lesson) {
        index++;
    }
    return index;
}

static void draw(const struct watch *watch) {
    const char *state = watch->job.id != 0 ? inked(INK_YELLOW, "   checking…") : "";
    keyboard_draw(format("%s\n%s%s", watch->screen, inked(INK_DIM, KEYS), state));
}

static void show(struct watch *watch, const char *screen) {
    snprintf(watch->screen, sizeof watch->screen, "%s", screen);
    draw(watch);
}

static const char *save_prompt(const struct standing *standing) {
    if (standing->answer.files.count == 0 || standing->unfinished != NULL ||
        standing->verdict.status == STATUS_GRADER_ERROR) {
        return next_step(standing, "");
    }
    return format("%s %s", standing->is_untouched ? "Press l to read, then edit" : "Edit and save",
                  inked(INK_CYAN, exercise_starter_path(standing->answer.exercise)));
}

// The reply is the index of the lesson to go on with, a newline, and the screen.
static const char *check_in_background(size_t index, void *context) {
    const struct session *session = context;
    const struct exercise *lesson = session->course.lessons.items[index];
    const struct standing standing = learner_standing(session, lesson);
    const char *screen = standing_screen(&session->adviser, &standing);
    if (standing.verdict.status != STATUS_PASSED) {
        return format("%zu\n%s\n%s\n", index, screen, save_prompt(&standing));
    }
    const struct exercise *next = learner_first_unpassed(session, index);
    if (next == lesson) {
        return format("%zu\n%s\nThat was the last lesson here. Well done!\n", index, screen);
    }
    return format("%zu\n%s\nNext: %s. Press l to read it, then edit\n%s\n",
                  lesson_index(session, next), screen, inked(INK_BOLD, exercise_heading(next)),
                  inked(INK_CYAN, exercise_starter_path(next)));
}

static bool start_check(struct watch *watch, struct error *error) {
    job_cancel(&watch->job);
    struct session session = *watch->session;
    const bool started =
        job_start(&watch->job, check_in_background, watch->current, &session, error);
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
    watch->current = strtoul(reply, &screen, 10);
    show(watch, screen + 1);
}

static bool has_changed(struct watched *file, const char *path) {
    if (is_file(path)) {
        file->missing_since = 0;
    } else if (file->missing_since <= 0) {
        file->missing_since = seconds_now();
    }
    if (file->missing_since > 0 && file->contents[0] != '\0' &&
        seconds_now() < file->missing_since + ABSENCE_SECONDS) {
        return false;
    }
    struct digest digest = digest_begin("");
    digest_add_files(&digest, STRINGS(path));
    const char *contents = digest_end(&digest);
    const bool is_new = !text_equal(file->contents, contents);
    snprintf(file->contents, sizeof file->contents, "%s", contents);
    return is_new;
}

// A save in any lesson makes that lesson the current one.
static bool find_save(struct watch *watch) {
    const struct exercises lessons = watch->session->course.lessons;
    bool found = false;
    for (size_t i = 0; i < lessons.count; i++) {
        if (has_changed(&watch->files[i], exercise_starter_path(lessons.items[i])) && !found) {
            watch->current = i;
            found = true;
        }
    }
    return found;
}

static void show_hint(struct watch *watch) {
    job_cancel(&watch->job);
    const struct standing standing = learner_standing(watch->session, current_lesson(watch));
    struct error no_hint;
    const char *screen = next_hint(watch->session, &standing, NULL, &no_hint);
    show(watch, screen != NULL ? screen : no_hint.message);
}

static bool show_map(struct watch *watch, struct error *error) {
    const struct course *course = &watch->session->course;
    struct verdict *verdicts = NULL;
    job_cancel(&watch->job);
    if (!learner_survey(watch->session, course->lessons, &verdicts, error)) {
        return false;
    }
    show(watch, format("%s\n\n%s", progress_line(course, verdicts),
                       course_map(course, verdicts, current_lesson(watch))));
    return true;
}

static bool show_text(struct watch *watch, struct error *error) {
    keyboard_release();
    const bool was_shown = show_exercise_text(current_lesson(watch), error);
    return keyboard_take() && was_shown && start_check(watch, error);
}

static bool obey(struct watch *watch, int key, struct error *error) {
    switch (tolower(key)) {
    case 'h':
        show_hint(watch);
        return true;
    case 'l':
        return show_text(watch, error);
    case 'm':
        return show_map(watch, error);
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
        const double started = seconds_now();
        const bool was_saved = find_save(watch);
        const int spent = (int)((seconds_now() - started) * MILLISECONDS);
        if (!obey(watch, key, error) || (was_saved && !start_check(watch, error))) {
            return false;
        }
        collect_check(watch);
        region_release(region);
        key =
            keyboard_read((watch->job.id != 0 ? BUSY_POLL_MS : IDLE_POLL_MS) + IDLE_SHARE * spent);
    }
    return true;
}

bool command_watch(struct session *session, struct error *error) {
    struct watch *watch = allocate(sizeof *watch);
    watch->session = session;
    watch->files = allocate(session->course.lessons.count * sizeof *watch->files);
    find_save(watch);
    const struct exercise *first = learner_exercise(session, error);
    if (first == NULL || !describe_to_editors(session, error)) {
        return false;
    }
    if (!keyboard_take()) {
        return fail(error, "make watch needs a terminal. Without one, use `make check`.");
    }
    watch->current = lesson_index(session, first);
    const bool succeeded = start_check(watch, error) && keep_watching(watch, error);
    job_cancel(&watch->job);
    keyboard_release();
    return succeeded;
}
