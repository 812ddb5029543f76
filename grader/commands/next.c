// make, and make progress: where the learner stands in the whole course.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/editors.h"
#include "commands/learner.h"
#include "process/signals.h"
#include "report/terminal.h"

static const char *invitation(const struct exercise *lesson) {
    return format("Next: %s\n\n"
                  "  make read     read the lesson (q leaves it)\n"
                  "  then edit     %s\n"
                  "  make          check your work, and see what to do next\n\n"
                  "  make watch    does that each time you save\n"
                  "  make help     lists all the commands\n",
                  inked(INK_BOLD, exercise_heading(lesson)),
                  inked(INK_CYAN, exercise_starter_path(lesson)));
}

static bool show_lesson(const struct session *session, const struct exercise *lesson,
                        const struct verdict verdicts[]) {
    const struct exercises lessons = session->course.lessons;
    const bool is_chosen = session_value(session, "LESSON") != NULL;
    for (size_t i = 0; i < lessons.count; i++) {
        if (lessons.items[i] != lesson || verdicts[i].status != STATUS_NOT_STARTED) {
            continue;
        }
        if (i > 0 && verdicts[i - 1].status == STATUS_PASSED) {
            printf("\n%s", pass_reminder(lessons.items[i - 1], &verdicts[i - 1]));
        }
        if (!is_chosen) {
            printf("\n%s", invitation(lesson));
            return true;
        }
    }
    const struct standing standing = learner_standing(session, lesson);
    if (signals_interrupted()) {
        return false;
    }
    const bool is_finished = standing.verdict.status == STATUS_PASSED && !is_chosen;
    printf("%s\n%s\n", standing_screen(&session->adviser, &standing),
           is_finished ? "That was the last lesson here. Well done! Enjoy your games: make play"
                       : next_step(&standing, learner_choice(session, lesson)));
    return standing.verdict.status != STATUS_GRADER_ERROR;
}

bool command_next(struct session *session, struct error *error) {
    const struct exercises lessons = session->course.lessons;
    struct verdict *verdicts = NULL;
    if (!describe_to_editors(session, error) ||
        !learner_survey(session, lessons, &verdicts, error)) {
        return false;
    }
    const struct exercise *lesson = session_value(session, "LESSON") != NULL
                                        ? learner_exercise(session, error)
                                        : first_unpassed(lessons, verdicts);
    if (lesson == NULL) {
        return false;
    }
    puts(progress_line(&session->course, verdicts));
    return show_lesson(session, lesson, verdicts);
}

bool command_progress(struct session *session, struct error *error) {
    const struct course *course = &session->course;
    struct verdict *verdicts = NULL;
    if (!learner_survey(session, course->lessons, &verdicts, error)) {
        return false;
    }
    printf("%s\n\n%s", progress_line(course, verdicts),
           course_map(course, verdicts, first_unpassed(course->lessons, verdicts)));
    return true;
}
