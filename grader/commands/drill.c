// make drill: checks the drill that the learner saved last, and once that is
// done, sets the next. It fails when what it shows is an answer that does not pass.
#include <stdio.h>

#include "commands/commands.h"
#include "commands/last_save.h"
#include "commands/learner.h"
#include "commands/practice.h"
#include "process/signals.h"

static bool is_done(const struct practice *practice) {
    return practice_current(practice)->verdict.status == STATUS_PASSED;
}

// A drill of another lesson is in hand only until they go back to their tasks.
static const char *drill_in_hand(const struct session *session, const struct exercise *lesson) {
    const struct exercises all = session->course.lessons;
    const struct save last = last_drill_save(all);
    if (session_value(session, "LESSON") == NULL && last.name != NULL &&
        last.nanoseconds > last_lesson_save(all).nanoseconds) {
        return last.name;
    }
    return last_drill_save((struct exercises){.items = &lesson, .count = 1}).name;
}

static bool set_drill(const struct practice *practice, struct error *error) {
    if (!practice_make_copy(practice, error)) {
        return false;
    }
    const bool is_fix = practice_current(practice)->drill.kind == DRILL_FIX;
    printf("%sThen: make drill%s\n", drill_question_screen(practice),
           is_fix ? " (before you change anything, it shows what goes wrong)" : "");
    return true;
}

static bool show_result(const struct session *session, const struct practice *practice,
                        struct error *error) {
    if (practice_current(practice)->verdict.status == STATUS_MISSING) {
        return set_drill(practice, error);
    }
    const char *screen = practice_result(session, practice);
    if (signals_interrupted()) {
        return false;
    }
    fputs(screen, stdout);
    return is_done(practice);
}

static bool show_answer(const struct session *session, const struct practice *practice,
                        struct error *error) {
    if (!practice_is_tried(practice) && !session_flag(session, "FORCE")) {
        const char *name = practice_current(practice)->drill.name;
        return fail(error,
                    "Have a try first, even if it is only a guess: make drill DRILL=%s\n"
                    "To see the answer all the same: make drill DRILL=%s ANSWER=yes FORCE=1",
                    name, name);
    }
    fputs(drill_answer_screen(practice), stdout);
    return true;
}

static bool set_next(const struct session *session, struct practice *practice,
                     struct error *error) {
    if (practice_go_on(practice, 0)) {
        return set_drill(practice, error);
    }
    printf("%s Go on: make%s\n", drills_finished(practice),
           learner_choice(session, practice->lesson));
    return true;
}

// After the last drill of another lesson come those of the learner's own.
static bool go_on_from(const struct session *session, const struct exercise *lesson,
                       struct practice *practice, struct error *error) {
    putchar('\n');
    if (practice_go_on(practice, practice->current + 1)) {
        return set_drill(practice, error);
    }
    struct practice own;
    if (!practice_of_lesson(session, lesson, &own, error)) {
        return false;
    }
    return set_next(session, practice_go_on(&own, 0) ? &own : practice, error);
}

static bool drill_by_name(const struct session *session, const char *name, struct error *error) {
    struct practice practice;
    if (!practice_of_drill(session, name, &practice, error)) {
        return false;
    }
    if (session_flag(session, "ANSWER")) {
        return show_answer(session, &practice, error);
    }
    const bool succeeded = show_result(session, &practice, error);
    if (is_done(&practice)) {
        puts("\nGo on: make drill");
    }
    return succeeded;
}

bool command_drill(struct session *session, struct error *error) {
    if (session_value(session, "DRILL") != NULL) {
        return drill_by_name(session, session_value(session, "DRILL"), error);
    }
    const struct exercise *lesson = learner_exercise(session, error);
    if (lesson == NULL) {
        return false;
    }
    const char *name = drill_in_hand(session, lesson);
    struct practice practice;
    if (name == NULL ? !practice_of_lesson(session, lesson, &practice, error)
                     : !practice_of_drill(session, name, &practice, error)) {
        return false;
    }
    if (session_flag(session, "ANSWER") && practice.drills.count > 0) {
        return show_answer(session, &practice, error);
    }
    if (name == NULL) {
        return set_next(session, &practice, error);
    }
    return show_result(session, &practice, error) &&
           (!is_done(&practice) || go_on_from(session, lesson, &practice, error));
}
