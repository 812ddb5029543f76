#include "explain/conditions.h"

#include "base/pattern.h"
#include "explain/names.h"
#include "verdict/shape.h"

enum {
    REACH = 60 // tokens before the mark at which a shape with a MARK may start
};

// These are true of a card that does not have the field.
static bool any_matches(const struct card *card, const char *field, const char *text,
                        struct strings *groups) {
    const struct strings patterns = card_values(card, field);
    for (size_t i = 0; i < patterns.count; i++) {
        if (text != NULL && pattern_match(patterns.items[i], text, groups)) {
            return true;
        }
    }
    return patterns.count == 0;
}

static bool none_matches(const struct card *card, const char *field, const char *text) {
    return card_value(card, field) == NULL || !any_matches(card, field, text, NULL);
}

// The line of the mark, and the one that leads to it.
static struct stretch near_the_mark(const struct scene *scene, const char *shape) {
    const size_t mark = scene->mark;
    struct stretch near = line_around(&scene->syntax, mark);
    if (text_has(shape, "MARK")) {
        near.first = mark > REACH ? mark - REACH : 0;
    } else {
        near.first = line_leading_to(&scene->syntax, mark).first;
    }
    return near;
}

static void point_at(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    const bool is_gap = part.first == part.end;
    const struct token *token = &syntax->tokens.items[part.first - is_gap];
    slip->line = token->line;
    slip->column = source_column(syntax->source, is_gap ? token_end(token) : token->offset);
    slip->name = syntax_between(syntax, part.first, part.end);
}

// Another slip on the line does not explain why a name is unknown.
static bool is_about_the_error(const struct scene *scene, const struct card *card,
                               struct stretch part) {
    return scene->unknown == NULL || card_value(card, "fact") != NULL ||
           (part.first <= scene->mark && scene->mark < part.end);
}

static bool shapes_fit(const struct scene *scene, const struct card *card, struct slip *slip) {
    const struct strings shapes = card_values(card, "tokens");
    const bool is_on_directive = text_starts(text_trim(scene->code), "#");
    const bool applies =
        !is_on_directive &&
        (scene->is_about_grammar || card_value(card, "match") || card_value(card, "types"));
    for (size_t i = 0; i < shapes.count && applies; i++) {
        const char *shape = shapes.items[i];
        const struct fits fits =
            shape_find(&scene->syntax, shape, near_the_mark(scene, shape), scene->mark);
        for (size_t j = 0; j < fits.count; j++) {
            const struct fit *fit = &fits.items[j];
            if (is_about_the_error(scene, card, fit->part)) {
                if (text_has(shape, "{{")) {
                    point_at(&scene->syntax, fit->part, slip);
                }
                return true;
            }
        }
    }
    return shapes.count == 0;
}

static bool names_fit(const struct scene *scene, const struct card *card, struct slip *slip) {
    const char *unknown = card_value(card, "unknown");
    const char *fact = card_value(card, "fact");
    if (unknown != NULL) {
        return scene->unknown != NULL && text_has_word(unknown, scene->unknown) &&
               fact_holds(scene, "never-declared", slip);
    }
    return fact == NULL || fact_holds(scene, fact, slip);
}

static bool has_conditions(const struct card *card) {
    static const char *const CONDITIONS[] = {"match", "code", "tokens", "unknown", "fact", "types"};
    for (size_t i = 0; i < COUNT(CONDITIONS); i++) {
        if (card_value(card, CONDITIONS[i]) != NULL) {
            return true;
        }
    }
    return false;
}

bool scene_fits(const struct scene *scene, const struct card *card, struct slip *slip,
                struct strings *groups) {
    const struct diagnostic *diagnostic = scene->diagnostic;
    *groups = (struct strings){0};
    if (diagnostic->repair.kind != NULL && text_equal(diagnostic->repair.kind, card->name)) {
        *slip = diagnostic->repair;
        return true;
    }
    // Only its message can tell what a warning is about.
    if (diagnostic->is_error ? !has_conditions(card) : card_value(card, "match") == NULL) {
        return false;
    }
    *slip = (struct slip){.kind = card->name,
                          .line = diagnostic->line,
                          .column = diagnostic->column,
                          .name = scene->unknown != NULL ? scene->unknown : scene->given,
                          .other = scene->wanted};
    const char *types =
        scene->given == NULL ? NULL : format("%s -> %s", scene->given, scene->wanted);
    return names_fit(scene, card, slip) && shapes_fit(scene, card, slip) &&
           any_matches(card, "types", types, NULL) &&
           any_matches(card, "match", scene->message, groups) &&
           any_matches(card, "code", scene->code, NULL) &&
           any_matches(card, "previous", scene_previous_code(scene), NULL) &&
           none_matches(card, "unless_code", scene->code) &&
           none_matches(card, "unless_match", scene->message);
}
