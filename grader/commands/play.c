// make play: builds a game from the lessons that the learner has passed, and
// from the reference for the rest.
#include <stdio.h>

#include "base/display.h"
#include "check/cast.h"
#include "commands/commands.h"
#include "commands/launch.h"
#include "commands/learner.h"
#include "report/terminal.h"

static bool choose_cast(const struct session *session, const struct game *game, struct cast *cast,
                        struct error *error) {
    const struct exercises candidates = cast_candidates(game);
    struct verdict *verdicts = NULL;
    if (!learner_survey(session, candidates, &verdicts, error)) {
        return false;
    }
    struct exercises passed = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        if (verdicts[i].status == STATUS_PASSED) {
            APPEND(passed, candidates.items[i]);
        }
    }
    *cast = cast_choose(game, passed);
    const struct exercise *lacking = cast_first_lacking(game, passed);
    return lacking == NULL ||
           fail(error,
                "%s runs on your own code, and needs lesson %s.\nFinish that first: "
                "make check LESSON=%s",
                game->name, exercise_label(lacking), exercise_short_name(lacking));
}

static void credit(struct buffer *credits, const char *label, struct strings slugs) {
    if (slugs.count > 0) {
        const char *line = format("%s: %s", label, strings_join(slugs, ", "));
        buffer_printf(credits, "%s\n", strings_join(text_wrap(line, SCREEN_COLUMNS - 3), "\n  "));
    }
}

static void print_credits(const struct cast *cast) {
    struct strings own = {0};
    struct strings reference = {0};
    for (size_t i = 0; i < cast->chosen.count; i++) {
        const struct exercise *lesson = cast->chosen.items[i];
        struct strings *list = exercises_have(cast->passed, lesson) ? &own : &reference;
        APPEND(*list, lesson->id);
    }
    struct buffer credits = {0};
    credit(&credits, "Your code", own.count == 0 ? STRINGS("none yet") : own);
    credit(&credits, "The course's code, until you pass", reference);
    credit(&credits, "Left out, until you pass", exercises_ids(cast->left_out));
    printf("%s\n", inked(INK_DIM, buffer_text(&credits)));
}

bool command_play(struct session *session, struct error *error) {
    const char *name = session_value(session, "GAME");
    if (name == NULL) {
        return fail(error, "Say which game: make play GAME=%s",
                    strings_join(game_names(), ", or GAME="));
    }
    struct game game;
    struct cast cast;
    struct modules modules = {0};
    const struct work work = work_in_starter(session->course.lessons);
    if (!game_read(&session->course, text_lower(name), &game, error) ||
        !choose_cast(session, &game, &cast, error) ||
        !cast_modules(&cast, &game, work, &modules, error)) {
        return false;
    }
    print_credits(&cast);
    return launch(session, modules, work, error);
}
