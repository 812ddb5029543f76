#include "explain/suspects.h"

#include "base/pattern.h"

static const struct {
    const char *card;
    suspect_test *test;
} TESTS[] = {
    {"function-inside-another", is_function_inside_another},
    {"plain-inline", is_plain_inline},
    {"return-above-the-answer", is_return_above_more},
    {"loop-that-never-repeats", is_loop_that_never_repeats},
    {"semicolon-after-a-loop", is_semicolon_after_loop},
    {"hidden-variable", is_hidden_variable},
    {"size-of-a-pointer", is_size_of_pointer},
    {"no-terminator", is_unterminated},
    {"whole-number-division", is_whole_division},
    {"arrays-compared", are_arrays_compared},
};

struct strings functions_reached(const struct syntax *syntax, const char *name) {
    struct strings reached = {0};
    if (syntax_function(syntax, name) == NULL) {
        for (size_t i = 0; i < syntax->functions.count; i++) {
            APPEND(reached, syntax->functions.items[i].name);
        }
        return reached;
    }
    APPEND(reached, name);
    for (size_t i = 0; i < reached.count; i++) {
        const struct definition *caller = syntax_function(syntax, reached.items[i]);
        for (size_t at = caller->open; at < caller->close; at++) {
            if (syntax_function(syntax, syntax_text(syntax, at)) != NULL) {
                strings_add_once(&reached, syntax_text(syntax, at));
            }
        }
    }
    return reached;
}

static bool is_confirmed(const struct syntax *syntax, const struct card *card, struct stretch part,
                         struct slip *slip) {
    *slip = slip_at(syntax, part.first, card->name);
    slip->name = syntax_between(syntax, part.first, part.end);
    for (size_t i = 0; i < COUNT(TESTS); i++) {
        if (text_equal(TESTS[i].card, card->name)) {
            return TESTS[i].test(syntax, part, slip);
        }
    }
    const char *pattern = card_value(card, "part");
    return pattern == NULL || pattern_match(pattern, slip->name, NULL);
}

// A macro or an #if can leave them unpaired in a file that compiles.
static bool brackets_pair_up(const struct syntax *syntax) {
    for (size_t i = 0; i < syntax->tokens.count; i++) {
        if (syntax->partners[i] == syntax->tokens.count && syntax_is(syntax, i, "( ) [ ] { }")) {
            return false;
        }
    }
    return true;
}

struct slip suspect_find(const struct syntax *syntax, const struct card *card,
                         struct strings functions) {
    const struct strings shapes = card_values(card, "tokens");
    const struct stretch whole = {0, syntax->tokens.count};
    if (!brackets_pair_up(syntax)) {
        return (struct slip){0};
    }
    for (size_t i = 0; i < shapes.count; i++) {
        const struct fits fits = shape_find(syntax, shapes.items[i], whole, whole.end);
        for (size_t j = 0; j < fits.count; j++) {
            const struct stretch part = fits.items[j].part;
            const struct definition *function = syntax_function_at(syntax, part.first);
            struct slip slip;
            if (function != NULL && strings_have(functions, function->name) &&
                is_confirmed(syntax, card, part, &slip)) {
                return slip;
            }
        }
    }
    return (struct slip){0};
}
