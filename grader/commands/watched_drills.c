#include "commands/watched_drills.h"

#include "base/display.h"
#include "commands/practice.h"
#include "report/terminal.h"

enum {
    WATCH_ROWS = SCREEN_ROWS - 2 // an empty line and the keys follow
};

static const char *screen_of(struct error error) {
    return format("%s\n", printable(error.message));
}

const char *watched_drill_result(const struct session *session, const char *name, bool was_asked) {
    struct practice practice;
    struct error error;
    if (!practice_of_drill(session, name, &practice, &error) ||
        !practice_make_copy(&practice, &error)) {
        return screen_of(error);
    }
    if (!practice_is_tried(&practice) && !was_asked) {
        return drill_question_screen(&practice);
    }
    const char *screen = practice_result(session, &practice);
    return practice_current(&practice)->verdict.status == STATUS_PASSED
               ? format("%s\nPress d for the next drill, or b to go back to the tasks.\n", screen)
               : screen;
}

const char *watched_drill_answer(const struct session *session, const char *name) {
    struct practice practice;
    struct error error;
    if (!practice_of_drill(session, name, &practice, &error)) {
        return screen_of(error);
    }
    if (!practice_is_tried(&practice)) {
        return format("%sHave a try first, even if it is only a guess.\n",
                      drill_question_screen(&practice));
    }
    const char *screen = drill_answer_screen(&practice);
    return text_lines(screen).count <= WATCH_ROWS
               ? screen
               : format(
                     "The answer is too long for this screen. In another terminal, type:\nmake drill DRILL=%s ANSWER=yes\n",
                     name);
}

const char *watched_drill_next(const struct session *session, const struct exercise *lesson,
                               const char **name) {
    const char *last = *name;
    *name = "";
    struct practice practice;
    struct error error;
    if (text_is_empty(last) ? !practice_of_lesson(session, lesson, &practice, &error)
                            : !practice_of_drill(session, last, &practice, &error)) {
        return screen_of(error);
    }
    if (!practice_go_on(&practice, text_is_empty(last) ? 0 : practice.current + 1)) {
        return format("%s\nPress Enter to go back to the tasks.\n", drills_finished(&practice));
    }
    if (!practice_make_copy(&practice, &error)) {
        return screen_of(error);
    }
    *name = practice_current(&practice)->drill.name;
    return drill_question_screen(&practice);
}
