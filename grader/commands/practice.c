#include "commands/practice.h"

#include <limits.h>

#include "base/file.h"
#include "course/drill_copy.h"
#include "process/jobs.h"

struct survey {
    const struct session *session;
    struct exercises lessons;
    struct drill_count *counts;
};

bool practice_of_lesson(const struct session *session, const struct exercise *lesson,
                        struct practice *practice, struct error *error) {
    struct drills drills;
    *practice = (struct practice){.lesson = lesson};
    if (!drills_read(lesson, &drills, error)) {
        return false;
    }
    for (size_t i = 0; i < drills.count; i++) {
        APPEND(practice->drills, drill_check(&session->checker, lesson, &drills.items[i]));
    }
    return true;
}

bool practice_of_drill(const struct session *session, const char *name, struct practice *practice,
                       struct error *error) {
    struct drill drill;
    const struct exercise *lesson = course_drill(&session->course, name, &drill, error);
    if (lesson == NULL || !practice_of_lesson(session, lesson, practice, error)) {
        return false;
    }
    for (size_t i = 0; i < practice->drills.count; i++) {
        if (text_equal(practice->drills.items[i].drill.name, drill.name)) {
            practice->current = i;
        }
    }
    return true;
}

bool practice_go_on(struct practice *practice, size_t start) {
    for (size_t i = 0; i < practice->drills.count; i++) {
        const size_t index = (start + i) % practice->drills.count;
        if (practice->drills.items[index].verdict.status != STATUS_PASSED) {
            practice->current = index;
            return true;
        }
    }
    return false;
}

bool practice_make_copy(const struct practice *practice, struct error *error) {
    const struct drill_standing *standing = practice_current(practice);
    return is_file(standing->answer.origin) ||
           file_write_text(standing->answer.origin, drill_copy(&standing->drill), error);
}

bool practice_is_tried(const struct practice *practice) {
    const enum status status = practice_current(practice)->verdict.status;
    return status != STATUS_MISSING && status != STATUS_NOT_STARTED;
}

bool practice_to_run(const struct session *session, const char *name, struct practice *practice,
                     struct error *error) {
    if (!practice_of_drill(session, name, practice, error) ||
        !practice_make_copy(practice, error)) {
        return false;
    }
    const struct drill_standing *standing = practice_current(practice);
    return standing->drill.kind != DRILL_PREDICT || practice_is_tried(practice) ||
           session_flag(session, "FORCE") ||
           fail(
               error,
               "Write your prediction first, at the end of\n  %s\nTo see the program run all the same, add FORCE=1.",
               standing->answer.origin);
}

const char *practice_result(const struct session *session, const struct practice *practice) {
    struct drill_standing *standing = practice_current(practice);
    if (standing->verdict.status == STATUS_NOT_STARTED && standing->drill.kind == DRILL_FIX) {
        standing->verdict = drill_check_program(&session->checker, standing->answer.exercise,
                                                answer_text(standing->answer));
    }
    if (!practice_is_tried(practice)) {
        return format("%sIt has no answer yet. Did you save it?\n",
                      drill_question_screen(practice));
    }
    const char *screen = drill_result_screen(&session->adviser, practice);
    return standing->verdict.status == STATUS_PASSED
               ? screen
               : format("%s\n%s", screen, drill_next_steps(standing));
}

// A drill that cannot be read is not done. `make drill` says what is wrong with it.
static const char *count_done(size_t index, void *context) {
    const struct survey *survey = context;
    const struct exercise *lesson = survey->lessons.items[index];
    const struct strings names = drill_names_with_copies(lesson);
    size_t done = 0;
    for (size_t i = 0; i < names.count; i++) {
        struct drill drill;
        struct error unreadable;
        done +=
            drill_read(lesson, names.items[i], &drill, &unreadable) &&
            drill_check(&survey->session->checker, lesson, &drill).verdict.status == STATUS_PASSED;
    }
    return format("%zu", done);
}

static void keep_count(size_t index, const char *reply, void *context) {
    const struct survey *survey = context;
    int done = 0;
    if (reply != NULL && text_to_int(reply, 0, INT_MAX, &done)) {
        survey->counts[index].done = (size_t)done;
    }
}

bool practice_survey(const struct session *session, struct exercises lessons,
                     struct drill_count **counts, struct error *error) {
    *counts = allocate(lessons.count * sizeof **counts);
    for (size_t i = 0; i < lessons.count; i++) {
        (*counts)[i].total = drill_names(lessons.items[i]).count;
    }
    struct survey survey = {session, lessons, *counts};
    const struct batch batch = {lessons.count, session->jobs, count_done, keep_count, &survey};
    return jobs_run(&batch, error);
}
