#include "commands/learner.h"

#include <stdio.h>
#include <string.h>

#include "base/backup.h"
#include "base/file.h"
#include "commands/notices.h"
#include "course/assignment.h"
#include "process/jobs.h"

struct survey {
    const struct session *session;
    struct exercises exercises;
    struct verdict *verdicts;
};

static struct work own_work(const struct exercise *exercise) {
    return work_in_starter(exercise_and_uses(exercise));
}

static const char *survey_one(size_t index, void *context) {
    const struct survey *survey = context;
    const struct exercise *exercise = survey->exercises.items[index];
    const struct verdict verdict =
        work_check(&survey->session->checker, own_work(exercise), exercise);
    return verdict_encode(&verdict);
}

static void keep_verdict(size_t index, const char *reply, void *context) {
    ((struct survey *)context)->verdicts[index] = verdict_decode(reply);
}

bool learner_survey(const struct session *session, struct exercises exercises,
                    struct verdict **verdicts, struct error *error) {
    *verdicts = allocate(exercises.count * sizeof **verdicts);
    struct survey survey = {session, exercises, *verdicts};
    const struct batch batch = {exercises.count, session->jobs, survey_one, keep_verdict, &survey};
    return jobs_run(&batch, error);
}

bool learner_has_started(const struct exercise *exercise) {
    return answer_is_started(work_answer(own_work(exercise), exercise));
}

static bool is_skipped(struct exercises exercises, size_t index) {
    if (!exercises.items[index]->is_optional || learner_has_started(exercises.items[index])) {
        return false;
    }
    for (size_t later = index + 1; later < exercises.count; later++) {
        if (learner_has_started(exercises.items[later])) {
            return true;
        }
    }
    return false;
}

const struct exercise *first_unpassed(struct exercises exercises, const struct verdict verdicts[]) {
    size_t index = 0;
    while (index + 1 < exercises.count &&
           (verdicts[index].status == STATUS_PASSED || is_skipped(exercises, index))) {
        index++;
    }
    return exercises.items[index];
}

static bool is_passed(const struct session *session, const struct exercise *exercise) {
    struct checker checker = session->checker;
    checker.rules.jobs = session->jobs;
    return work_check(&checker, own_work(exercise), exercise).status == STATUS_PASSED;
}

const struct exercise *learner_first_unpassed(const struct session *session, size_t start) {
    // One at a time, since nothing past the answer needs checking.
    const struct exercises exercises = session->course.lessons;
    size_t index = start;
    while (index + 1 < exercises.count &&
           (is_skipped(exercises, index) || is_passed(session, exercises.items[index]))) {
        index++;
    }
    return exercises.items[index];
}

bool learner_follow_assignment(struct session *session, struct error *error) {
    const char *name = session_value(session, "LESSON");
    if (name == NULL || assignment_named(name) == NULL) {
        return true;
    }
    // Explanations go on pointing to the lessons.
    struct course *whole = allocate(sizeof *whole);
    *whole = session->course;
    session->adviser.course = whole;
    return course_select(whole, name, &session->course.lessons, error);
}

const struct exercise *learner_exercise(const struct session *session, struct error *error) {
    const char *name = session_value(session, "LESSON");
    return name != NULL ? course_exercise(&session->course, name, error)
                        : learner_first_unpassed(session, 0);
}

const struct exercise *learner_recent_exercise(const struct session *session, struct error *error) {
    const struct exercise *exercise = learner_exercise(session, error);
    const struct exercises all = session->course.lessons;
    for (size_t i = 1; i < all.count && session_value(session, "LESSON") == NULL; i++) {
        if (all.items[i] == exercise && !learner_has_started(exercise)) {
            return all.items[i - 1];
        }
    }
    return exercise;
}

const char *learner_choice(const struct session *session, const struct exercise *exercise) {
    return session_value(session, "LESSON") == NULL
               ? ""
               : format(" LESSON=%s", exercise_short_name(exercise));
}

// An edit may be what passed the lesson before, and so brought the learner to this one.
static const char *recent_edits(const struct session *session, const struct exercise *exercise) {
    const struct exercises lessons = session->course.lessons;
    struct exercises recent = {0};
    APPEND(recent, exercise);
    for (size_t i = 1; i < lessons.count; i++) {
        if (lessons.items[i] == exercise) {
            APPEND(recent, lessons.items[i - 1]);
        }
    }
    return notice_of_edits(recent);
}

struct standing learner_standing(const struct session *session, const struct exercise *exercise) {
    struct checker checker = session->checker;
    checker.rules.jobs = session->jobs;
    const struct work work = own_work(exercise);
    struct standing standing = {
        .answer = work_answer(work, exercise),
        .verdict = work_check_fully(&checker, work, exercise),
        .edits = recent_edits(session, exercise),
    };
    if (standing.verdict.status != STATUS_PASSED) {
        standing.is_untouched =
            standing.answer.files.count > 0 && !answer_is_started(standing.answer);
        standing.unfinished = work_first_unfinished(&checker, work, exercise);
    }
    return standing;
}

bool learner_replace(const char *path, const char *text, struct error *error) {
    if (is_file(path)) {
        struct bytes old;
        if (!file_read(path, &old, error)) {
            return false;
        }
        if (old.size == strlen(text) && text_equal(old.data, text)) {
            return true;
        }
        const char *backup = backup_new_path(path_name(path));
        if (!file_write(backup, old, error)) {
            return false;
        }
        printf("A copy of %s as it was is in\n  %s\n", path, backup);
    }
    return file_write_text(path, text, error);
}
