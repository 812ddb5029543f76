// make play: builds a game from the lessons that the learner has passed, and
// from the reference for the rest.
#include <stdio.h>

#include "base/encoding.h"
#include "commands/commands.h"
#include "commands/launch.h"
#include "commands/learner.h"
#include "course/game.h"
#include "report/terminal.h"

struct cast {
    struct exercises candidates;
    struct verdict *verdicts; // on the candidates
    struct exercises chosen;
    struct strings left_out;
    struct strings options; // for the given code
};

static bool is_passed(const struct cast *cast, const struct exercise *lesson) {
    for (size_t i = 0; i < cast->candidates.count; i++) {
        if (cast->candidates.items[i] == lesson) {
            return cast->verdicts[i].status == STATUS_PASSED;
        }
    }
    return false;
}

// The first of these for which there is no working code, or NULL.
static const struct exercise *first_lacking(const struct cast *cast, struct exercises lessons) {
    for (size_t i = 0; i < lessons.count; i++) {
        if (!is_passed(cast, lessons.items[i]) && !exercise_has_solution(lessons.items[i])) {
            return lessons.items[i];
        }
    }
    return NULL;
}

// hanoi-undo is announced to the given code as HAVE_HANOI_UNDO.
static const char *announcement(const struct exercise *extra) {
    return format("-DHAVE_%s", text_upper(text_replace(extra->id, "-", "_")));
}

static bool choose_cast(const struct session *session, const struct game *game, struct cast *cast,
                        struct error *error) {
    *cast = (struct cast){.chosen = exercises_with_uses(game->needed),
                          .options = STRINGS("-D_GNU_SOURCE")};
    struct exercises all = exercises_with_uses(game->needed);
    for (size_t i = 0; i < game->extras.count; i++) {
        APPEND(all, game->extras.items[i]);
    }
    cast->candidates = exercises_with_uses(all);
    if (!learner_survey(session, cast->candidates, &cast->verdicts, error)) {
        return false;
    }
    const struct exercise *lacking = first_lacking(cast, game->needed);
    if (lacking != NULL) {
        return fail(error,
                    "%s runs on your own code, and needs lesson %s.\nFinish that first: "
                    "make check LESSON=%s",
                    game->name, exercise_label(lacking), exercise_short_name(lacking));
    }
    for (size_t i = 0; i < game->extras.count; i++) {
        const struct exercise *extra = game->extras.items[i];
        if (first_lacking(cast, exercise_and_uses(extra)) == NULL) {
            APPEND(cast->chosen, extra);
            APPEND(cast->options, announcement(extra));
        } else {
            APPEND(cast->left_out, extra->id);
        }
    }
    cast->chosen = exercises_with_uses(cast->chosen);
    return true;
}

static void credit(struct buffer *credits, const char *label, struct strings slugs) {
    if (slugs.count > 0) {
        const char *line = format("%s: %s", label, strings_join(slugs, ", "));
        buffer_printf(credits, "%s\n", strings_join(text_wrap(line, SCREEN_COLUMNS - 3), "\n  "));
    }
}

static bool gather_modules(const struct cast *cast, const struct game *game, struct work work,
                           struct modules *modules, struct error *error) {
    struct strings sources = {0};
    struct strings headers = {0};
    strings_add_all(&sources, game->sources);
    strings_add_all(&headers, game->headers);
    for (size_t i = 0; i < cast->chosen.count; i++) {
        const struct exercise *lesson = cast->chosen.items[i];
        const struct answer answer = work_answer(work, lesson);
        struct module module;
        if (!(is_passed(cast, lesson) ? module_of_exercise(lesson, answer.files, &module, error)
                                      : module_of_solution(lesson, &module, error))) {
            return false;
        }
        APPEND(*modules, module);
        for (size_t j = 0; j < module.headers.count; j++) {
            strings_add_once(&headers, module.headers.items[j]);
        }
        for (size_t j = 0; j < lesson->given.count; j++) {
            strings_add_once(&sources, lesson->given.items[j]);
        }
    }
    if (!modules_add_given(modules, sources, headers, error)) {
        return false;
    }
    for (size_t i = cast->chosen.count; i < modules->count; i++) {
        modules->items[i].options = cast->options;
    }
    return true;
}

static void print_credits(const struct cast *cast) {
    struct strings own = {0};
    struct strings reference = {0};
    for (size_t i = 0; i < cast->chosen.count; i++) {
        const struct exercise *lesson = cast->chosen.items[i];
        struct strings *list = is_passed(cast, lesson) ? &own : &reference;
        APPEND(*list, lesson->id);
    }
    struct buffer credits = {0};
    credit(&credits, "Your code", own.count == 0 ? STRINGS("none yet") : own);
    credit(&credits, "The course's code, until you pass", reference);
    credit(&credits, "Left out, until you pass", cast->left_out);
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
        !gather_modules(&cast, &game, work, &modules, error)) {
        return false;
    }
    print_credits(&cast);
    return launch(session, modules, work, error);
}
