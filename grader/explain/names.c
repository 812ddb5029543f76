#include "explain/names.h"

#include "verdict/library.h"
#include "verdict/shape.h"

typedef bool fact_test(const struct scene *scene, struct slip *slip);

static bool is_called(const struct scene *scene) {
    return syntax_is(&scene->syntax, scene->mark + 1, "(");
}

static bool note_line(const struct scene *scene, size_t at, struct slip *slip) {
    slip->other_line = scene->syntax.tokens.items[at].line;
    return true;
}

// The next variable after `previous` (NULL to start) that has the unknown name.
static const struct variable *namesake(const struct scene *scene, const struct variable *previous) {
    const struct syntax *syntax = &scene->syntax;
    size_t i = previous == NULL ? 0 : (size_t)(previous - syntax->variables.items) + 1;
    for (; i < syntax->variables.count && scene->unknown != NULL && !is_called(scene); i++) {
        const struct variable *variable = &syntax->variables.items[i];
        if (text_equal(variable->name, scene->unknown) && variable->at != scene->mark) {
            return variable;
        }
    }
    return NULL;
}

static bool shares_function(const struct scene *scene, const struct variable *variable) {
    return syntax_function_at(&scene->syntax, variable->at) ==
           syntax_function_at(&scene->syntax, scene->mark);
}

static bool function_below(const struct scene *scene, struct slip *slip) {
    const struct definition *function =
        scene->unknown == NULL ? NULL : syntax_function(&scene->syntax, scene->unknown);
    return function != NULL && function->at > scene->mark && is_called(scene) &&
           note_line(scene, function->at, slip);
}

static bool scope_ended(const struct scene *scene, struct slip *slip) {
    bool has_ended = false;
    for (const struct variable *one = namesake(scene, NULL); one; one = namesake(scene, one)) {
        if (one->scope_end < scene->mark && shares_function(scene, one)) {
            has_ended = note_line(scene, one->at, slip);
        }
    }
    return has_ended;
}

static bool declared_below(const struct scene *scene, struct slip *slip) {
    const struct syntax *syntax = &scene->syntax;
    for (const struct variable *one = namesake(scene, NULL); one; one = namesake(scene, one)) {
        const size_t block = syntax->holders[one->at];
        if (one->at > scene->mark && (block < scene->mark || block == syntax->tokens.count)) {
            return note_line(scene, one->at, slip);
        }
    }
    for (size_t i = 1; i < syntax->directives.count && scene->unknown != NULL; i++) {
        if (token_is(syntax->directives, i - 1, "define") &&
            token_is(syntax->directives, i, scene->unknown)) {
            slip->other_line = syntax->directives.items[i].line;
            return slip->other_line > scene->diagnostic->line;
        }
    }
    return false;
}

static bool in_another_function(const struct scene *scene, struct slip *slip) {
    for (const struct variable *one = namesake(scene, NULL); one; one = namesake(scene, one)) {
        const struct definition *owner = syntax_function_at(&scene->syntax, one->at);
        if (owner != NULL && !shares_function(scene, one)) {
            slip->other = owner->name;
            return note_line(scene, one->at, slip);
        }
    }
    return false;
}

static bool is_included(const struct syntax *syntax, const char *header) {
    return text_has(syntax->source, format("<%s>", header));
}

// A variable called `time` or `round` is not the library's function.
static bool needs_header(const struct scene *scene, struct slip *slip) {
    slip->other = scene->unknown == NULL ? NULL : library_header(scene->unknown);
    return slip->other != NULL && !is_included(&scene->syntax, slip->other) &&
           is_called(scene) == strings_have(library_names(true), scene->unknown);
}

static bool tag_without_its_word(const struct scene *scene, struct slip *slip) {
    const struct syntax *syntax = &scene->syntax;
    for (size_t i = 0; i < scene->mark && scene->unknown != NULL; i++) {
        if (syntax_is(syntax, i, "struct enum union") && syntax_is(syntax, i + 1, scene->unknown)) {
            slip->other = syntax_text(syntax, i);
            return true;
        }
    }
    // The compiler knows of those in headers.
    static const char *const WORDS[] = {"struct", "enum", "union"};
    for (size_t i = 0; i < COUNT(WORDS) && scene->unknown != NULL; i++) {
        if (text_has(scene->message, format("use '%s'", WORDS[i]))) {
            slip->other = WORDS[i];
            return true;
        }
    }
    return false;
}

static bool never_declared(const struct scene *scene, struct slip *slip) {
    struct slip ignored = *slip;
    return scene->unknown != NULL && !function_below(scene, &ignored) &&
           !scope_ended(scene, &ignored) && !declared_below(scene, &ignored);
}

// `other` lists them, the nearest first.
static bool others_in_scope(const struct scene *scene, struct slip *slip) {
    const struct syntax *syntax = &scene->syntax;
    struct strings names = {0};
    for (size_t i = syntax->variables.count; i > 0; i--) {
        const struct variable *variable = &syntax->variables.items[i - 1];
        if (variable->at < scene->mark && scene->mark <= variable->scope_end) {
            strings_add_once(&names, variable->name);
        }
    }
    slip->other = strings_join(names, ", ");
    return names.count > 0 && never_declared(scene, slip);
}

static const struct variable *declared_before(const struct scene *scene, struct slip *slip) {
    slip->name = syntax_text(&scene->syntax, scene->mark);
    const struct variable *first = syntax_variable(&scene->syntax, slip->name, scene->mark - 1);
    return first != NULL && note_line(scene, first->at, slip) ? first : NULL;
}

static bool repeats_parameter(const struct scene *scene, struct slip *slip) {
    const struct variable *first = declared_before(scene, slip);
    return first != NULL && first->is_parameter;
}

static bool repeats_variable(const struct scene *scene, struct slip *slip) {
    return declared_before(scene, slip) != NULL && !is_called(scene);
}

static bool library_name(const struct scene *scene, struct slip *slip) {
    slip->name = syntax_text(&scene->syntax, scene->mark);
    slip->other = library_header(slip->name);
    return slip->other != NULL;
}

static bool assigns_to_function(const struct scene *scene, struct slip *slip) {
    const struct syntax *syntax = &scene->syntax;
    if (scene->mark == 0 || !syntax_is(syntax, scene->mark, "=")) {
        return false;
    }
    slip->name = syntax_text(syntax, scene->mark - 1);
    return syntax_function(syntax, slip->name) != NULL;
}

static bool empty_define(const struct scene *scene, struct slip *slip) {
    const struct tokens words = scene->syntax.directives;
    slip->name = scene->mark == 0 ? "" : syntax_text(&scene->syntax, scene->mark - 1);
    for (size_t i = 1; i < words.count; i++) {
        if (token_is(words, i - 1, "define") && token_is(words, i, slip->name)) {
            slip->other_line = words.items[i].line;
            return i + 1 == words.count || words.items[i + 1].line != slip->other_line;
        }
    }
    return false;
}

static bool brace_unclosed(const struct scene *scene, struct slip *slip) {
    (void)slip;
    const struct syntax *syntax = &scene->syntax;
    for (size_t i = 0; i < syntax->tokens.count; i++) {
        if (syntax_is(syntax, i, "{") && syntax->partners[i] == syntax->tokens.count) {
            return true;
        }
    }
    return false;
}

static bool closes_more_than_it_opens(const struct scene *scene, struct slip *slip) {
    (void)slip;
    const struct stretch line = line_around(&scene->syntax, scene->mark);
    int surplus = 0;
    for (size_t i = line.first; i < line.end; i++) {
        surplus += syntax_is(&scene->syntax, i, ") ]") - syntax_is(&scene->syntax, i, "( [");
    }
    return surplus > 0;
}

static bool file_ends(const struct scene *scene, struct slip *slip) {
    (void)slip;
    const struct syntax *syntax = &scene->syntax;
    const size_t last = syntax->tokens.count - 1;
    return syntax->tokens.count > 0 && !syntax_is(syntax, last, "; }") &&
           syntax->tokens.items[last].depth == 0 && scene->mark >= line_around(syntax, last).first;
}

static fact_test *test_named(const char *name) {
    static const struct {
        const char *name;
        fact_test *test;
    } FACTS[] = {
        {"function-below", function_below},
        {"scope-ended", scope_ended},
        {"declared-below", declared_below},
        {"in-another-function", in_another_function},
        {"needs-header", needs_header},
        {"tag-without-its-word", tag_without_its_word},
        {"never-declared", never_declared},
        {"others-in-scope", others_in_scope},
        {"repeats-parameter", repeats_parameter},
        {"repeats-variable", repeats_variable},
        {"library-name", library_name},
        {"assigns-to-function", assigns_to_function},
        {"empty-define", empty_define},
        {"brace-unclosed", brace_unclosed},
        {"closes-more-than-it-opens", closes_more_than_it_opens},
        {"file-ends", file_ends},
    };
    for (size_t i = 0; i < COUNT(FACTS); i++) {
        if (text_equal(FACTS[i].name, name)) {
            return FACTS[i].test;
        }
    }
    return NULL;
}

bool is_fact(const char *name) {
    return test_named(name) != NULL;
}

bool fact_holds(const struct scene *scene, const char *name, struct slip *slip) {
    return test_named(name)(scene, slip);
}
