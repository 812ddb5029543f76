// make: where the learner stands in the whole course, and what to do next.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/editors.h"
#include "commands/learner.h"
#include "commands/notices.h"
#include "commands/practice.h"
#include "process/signals.h"
#include "report/terminal.h"

static const char *invitation(const struct exercise *lesson, struct drill_count drills) {
    const char *offer = drills.done == drills.total
                            ? ""
                            : format("  make drill    practise as you read: %zu of %s done\n",
                                     drills.done, counted(drills.total, "drill"));
    return format("Next: %s\n\n"
                  "  make read     read the lesson (q leaves it)\n%s"
                  "  then edit     %s\n"
                  "  make          check your work, and see what to do next\n\n"
                  "  make watch    does that each time you save\n"
                  "  make help     lists all the commands\n",
                  inked(INK_BOLD, exercise_heading(lesson)), offer,
                  inked(INK_CYAN, exercise_starter_path(lesson)));
}

static bool show_lesson(const struct session *session, const struct exercise *lesson,
                        const struct verdict verdicts[], struct drill_count drills) {
    const struct exercises lessons = session->course.lessons;
    const bool is_chosen =
        session_value(session, "LESSON") != NULL || lesson->kind != EXERCISE_LESSON;
    const char *progress = progress_line(&session->course, verdicts);
    const char *reminder = "";
    for (size_t i = 0; i < lessons.count; i++) {
        if (lessons.items[i] != lesson || verdicts[i].status != STATUS_NOT_STARTED) {
            continue;
        }
        if (i > 0 && verdicts[i - 1].status == STATUS_PASSED) {
            reminder = format("\n%s", pass_reminder(lessons.items[i - 1], &verdicts[i - 1]));
        }
        if (!is_chosen) {
            const char *edits =
                i > 0 ? notice_of_edits(exercise_and_uses(lessons.items[i - 1])) : NULL;
            printf("%s\n%s%s\n%s", progress, reminder, edits == NULL ? "" : edits,
                   invitation(lesson, drills));
            return true;
        }
    }
    const char *offer = drills.done == drills.total
                            ? ""
                            : format("   make drill: %zu of %zu", drills.done, drills.total);
    printf("%s%s\n%s", progress, offer, reminder);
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
    if (!learner_follow_assignment(session, error)) {
        return false;
    }
    const struct exercises lessons = session->course.lessons;
    struct verdict *verdicts = NULL;
    if (!describe_to_editors(session, error) ||
        !learner_survey(session, lessons, &verdicts, error)) {
        return false;
    }
    const struct exercise *lesson = session_value(session, "LESSON") != NULL
                                        ? learner_exercise(session, error)
                                        : first_unpassed(lessons, verdicts);
    struct drill_count *drills = NULL;
    return lesson != NULL &&
           practice_survey(session, (struct exercises){.items = &lesson, .count = 1}, &drills,
                           error) &&
           show_lesson(session, lesson, verdicts, drills[0]);
}
