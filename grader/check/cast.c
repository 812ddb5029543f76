#include "check/cast.h"

struct exercises cast_candidates(const struct game *game) {
    struct exercises all = game->needed;
    for (size_t i = 0; i < game->extras.count; i++) {
        APPEND(all, game->extras.items[i]);
    }
    return exercises_with_uses(all);
}

static const struct exercise *first_lacking(struct exercises lessons, struct exercises passed) {
    for (size_t i = 0; i < lessons.count; i++) {
        if (!exercises_have(passed, lessons.items[i]) && !exercise_has_solution(lessons.items[i])) {
            return lessons.items[i];
        }
    }
    return NULL;
}

const struct exercise *cast_first_lacking(const struct game *game, struct exercises passed) {
    return first_lacking(game->needed, passed);
}

struct cast cast_choose(const struct game *game, struct exercises passed) {
    struct cast cast = {.passed = passed, .chosen = game->needed};
    for (size_t i = 0; i < game->extras.count; i++) {
        const struct exercise *extra = game->extras.items[i];
        if (first_lacking(exercise_and_uses(extra), passed) == NULL) {
            APPEND(cast.chosen, extra);
        } else {
            APPEND(cast.left_out, extra);
        }
    }
    cast.chosen = exercises_with_uses(cast.chosen);
    return cast;
}

// hanoi-undo is announced to the given code as HAVE_HANOI_UNDO.
static struct strings given_options(const struct cast *cast, const struct game *game) {
    struct strings options = STRINGS("-D_GNU_SOURCE");
    for (size_t i = 0; i < game->extras.count; i++) {
        const struct exercise *extra = game->extras.items[i];
        if (!exercises_have(cast->left_out, extra)) {
            APPEND(options, format("-DHAVE_%s", text_upper(text_replace(extra->id, "-", "_"))));
        }
    }
    return options;
}

bool cast_modules(const struct cast *cast, const struct game *game, struct work work,
                  struct modules *modules, struct error *error) {
    struct strings sources = game->sources;
    struct strings headers = game->headers;
    *modules = (struct modules){0};
    for (size_t i = 0; i < cast->chosen.count; i++) {
        const struct exercise *lesson = cast->chosen.items[i];
        struct module module;
        if (!(exercises_have(cast->passed, lesson)
                  ? module_of_exercise(lesson, work_answer(work, lesson).files, &module, error)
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
        modules->items[i].options = given_options(cast, game);
    }
    return true;
}
