#include "explain/scene.h"

#include "base/pattern.h"
#include "verdict/declarations.h"

// Messages about how the words are put together, rather than what they mean.
static const char BAD_GRAMMAR[] =
    "^(expected|stray|extraneous|missing|invalid suffix|'else' without|ISO C requires|"
    "a parameter list|two or more|cannot combine|brackets are not allowed|type name |C does not)|"
    "defaults to 'int'|type specifier is required";

// Each compiler has several ways to say it, and all name the two types last.
static const char TWO_TYPES[] = "(assign|initializ|passing|returning|argument is of type)[^']*";
static const char GIVEN_FIRST[] = "(passing|returning|returning type) '";

static const char *without_other_names(const char *message) {
    struct strings found;
    while (pattern_match(" (\\{aka '[^']*'\\}|\\(aka '[^']*'\\))", message, &found)) {
        message = text_replace(message, found.items[0], "");
    }
    return message;
}

static void find_types(struct scene *scene) {
    const struct diagnostic *diagnostic = scene->diagnostic;
    const bool are_in_note = text_has(diagnostic->note, "but argument is of type");
    const char *words = without_other_names(are_in_note ? diagnostic->note : diagnostic->message);
    struct strings types;
    if (pattern_match(TWO_TYPES, words, NULL) &&
        pattern_match("'([^']+)'[^']+'([^']+)'[^']*$", words, &types)) {
        const bool is_given_first = pattern_match(GIVEN_FIRST, words, NULL);
        scene->given = types.items[is_given_first ? 1 : 2];
        scene->wanted = types.items[is_given_first ? 2 : 1];
    }
}

static const char *line_or_nothing(const char *source, int line) {
    const char *code = text_line(source, line);
    return code == NULL ? "" : code;
}

struct scene scene_of(const struct diagnostic *diagnostic, const char *source) {
    struct scene scene = {
        .diagnostic = diagnostic,
        .message = text_is_empty(diagnostic->note)
                       ? diagnostic->message
                       : format("%s; note: %s", diagnostic->message, diagnostic->note),
        .code = line_or_nothing(source, diagnostic->line),
        .syntax = syntax_read(source),
        .unknown = diagnostic_unknown_name(diagnostic),
    };
    scene.mark = syntax_token_at(&scene.syntax, diagnostic->line, diagnostic->column);
    scene.is_about_grammar =
        scene.unknown != NULL || pattern_match(BAD_GRAMMAR, diagnostic->message, NULL);
    find_types(&scene);
    return scene;
}

const char *scene_previous_code(const struct scene *scene) {
    const struct syntax *syntax = &scene->syntax;
    return scene->mark == 0
               ? ""
               : line_or_nothing(syntax->source, syntax->tokens.items[scene->mark - 1].line);
}
