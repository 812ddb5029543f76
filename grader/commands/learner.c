#include "commands/learner.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/file.h"
#include "process/jobs.h"

struct survey {
    const struct session *session;
    struct lessons lessons;
    struct verdict *verdicts;
};

static struct work own_work(const struct lesson *lesson) {
    return work_in_starter(lesson_and_uses(lesson));
}

static const char *survey_one(size_t index, void *context) {
    const struct survey *survey = context;
    const struct lesson *lesson = survey->lessons.items[index];
    const struct verdict verdict = work_check(&survey->session->checker, own_work(lesson), lesson);
    return verdict_encode(&verdict);
}

static void keep_verdict(size_t index, const char *reply, void *context) {
    ((struct survey *)context)->verdicts[index] = verdict_decode(reply);
}

bool learner_survey(const struct session *session, struct lessons lessons,
                    struct verdict **verdicts, struct error *error) {
    *verdicts = allocate(lessons.count * sizeof **verdicts);
    struct survey survey = {session, lessons, *verdicts};
    const struct batch batch = {lessons.count, session->jobs, survey_one, keep_verdict, &survey};
    return jobs_run(&batch, error);
}

bool learner_has_begun(const struct lesson *lesson) {
    struct error error;
    const char *source = file_read_text(lesson_starter_path(lesson), &error);
    const char *skeleton = lesson_skeleton(lesson, &error);
    return source != NULL && skeleton != NULL && !is_untouched(source, skeleton);
}

static bool is_skipped(struct lessons lessons, size_t index) {
    if (!lessons.items[index]->is_optional || learner_has_begun(lessons.items[index])) {
        return false;
    }
    for (size_t later = index + 1; later < lessons.count; later++) {
        if (learner_has_begun(lessons.items[later])) {
            return true;
        }
    }
    return false;
}

const struct lesson *first_unpassed(struct lessons lessons, const struct verdict verdicts[]) {
    size_t index = 0;
    while (index + 1 < lessons.count &&
           (verdicts[index].status == STATUS_PASSED || is_skipped(lessons, index))) {
        index++;
    }
    return lessons.items[index];
}

static bool is_passed(const struct session *session, const struct lesson *lesson) {
    struct checker checker = session->checker;
    checker.rules.jobs = session->jobs;
    return work_check(&checker, own_work(lesson), lesson).status == STATUS_PASSED;
}

const struct lesson *learner_first_unpassed(const struct session *session, size_t start) {
    // One at a time, since nothing past the answer needs checking.
    const struct lessons lessons = session->course.lessons;
    size_t index = start;
    while (index + 1 < lessons.count &&
           (is_skipped(lessons, index) || is_passed(session, lessons.items[index]))) {
        index++;
    }
    return lessons.items[index];
}

const struct lesson *learner_lesson(const struct session *session, struct error *error) {
    const char *name = session_value(session, "LESSON");
    return name != NULL ? course_lesson(&session->course, name, error)
                        : learner_first_unpassed(session, 0);
}

const struct lesson *learner_recent_lesson(const struct session *session, struct error *error) {
    const struct lesson *lesson = learner_lesson(session, error);
    const struct lessons all = session->course.lessons;
    for (size_t i = 1; i < all.count && session_value(session, "LESSON") == NULL; i++) {
        if (all.items[i] == lesson && !learner_has_begun(lesson)) {
            return all.items[i - 1];
        }
    }
    return lesson;
}

const char *learner_choice(const struct session *session, const struct lesson *lesson) {
    return session_value(session, "LESSON") == NULL ? "" : format(" LESSON=%02d", lesson->number);
}

struct standing learner_standing(const struct session *session, const struct lesson *lesson) {
    struct checker checker = session->checker;
    checker.rules.jobs = session->jobs;
    const struct work work = own_work(lesson);
    struct standing standing = {
        .answer = work_answer(work, lesson),
        .verdict = work_check_fully(&checker, work, lesson),
    };
    if (standing.verdict.status != STATUS_PASSED) {
        standing.is_untouched = standing.answer.source != NULL && !learner_has_begun(lesson);
        standing.unfinished = work_first_unfinished(&checker, work, lesson);
    }
    return standing;
}

static const char *backup_path(const char *path) {
    char stamp[sizeof "2000-01-01-000000"];
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *backup = format("backups/%s/%s", stamp, path_name(path));
    for (int copy = 2; is_file(backup); copy++) {
        backup = format("backups/%s-%d/%s", stamp, copy, path_name(path));
    }
    return backup;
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
        const char *backup = backup_path(path);
        if (!file_write(backup, old, error)) {
            return false;
        }
        printf("A copy of %s as it was is in\n  %s\n", path, backup);
    }
    return file_write_text(path, text, error);
}
