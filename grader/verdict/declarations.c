// A declaration is a type and then a name, at the start of a statement, a for
// or a parameter. That misses pointers to functions, and little else that
// beginners write.
#include "verdict/declarations.h"

static bool is_typedef_name(const struct syntax *syntax, size_t at) {
    const size_t next = at + (syntax_is(syntax, at + 1, "*") ? 2 : 1);
    return syntax_is_name(syntax, at) && syntax_is_name(syntax, next) &&
           syntax_is(syntax, next + 1, "= ; , [ ) (") &&
           syntax_variable(syntax, syntax_text(syntax, at), at) == NULL;
}

// The token after the type that starts at `at`; `at` itself if none does.
static size_t after_type(const struct syntax *syntax, size_t at) {
    bool has_base = false;
    while (syntax_is_type(syntax, at) || syntax_is(syntax, at, "inline") ||
           (!has_base && is_typedef_name(syntax, at))) {
        has_base = has_base || !syntax_is(syntax, at, "const static extern volatile inline");
        at += syntax_is(syntax, at, "struct enum union") && syntax_is_name(syntax, at + 1) ? 2 : 1;
    }
    return at;
}

// The next of `stops` that is in no further brackets.
static size_t next_of(const struct syntax *syntax, size_t at, const char *stops) {
    while (at < syntax->tokens.count && !syntax_is(syntax, at, stops)) {
        at = (syntax_is(syntax, at, "( [ {") ? syntax->partners[at] : at) + 1;
    }
    return at < syntax->tokens.count ? at : syntax->tokens.count;
}

// Where the statement after a function's or a for's brackets ends.
static size_t body_end(const struct syntax *syntax, size_t open) {
    const size_t end = next_of(syntax, syntax->partners[open] + 1, "{ ;");
    return syntax_is(syntax, end, "{") ? syntax->partners[end] : end;
}

static bool holds_members(const struct syntax *syntax, size_t open) {
    return syntax_is(syntax, open, "{") && (syntax_is(syntax, open - 1, "struct union enum =") ||
                                            syntax_is(syntax, open - 2, "struct union enum"));
}

static void add_variables(struct syntax *syntax, size_t start, bool is_parameter) {
    const size_t holder = syntax->holders[start];
    size_t at = after_type(syntax, start);
    if (at == start || holds_members(syntax, holder)) {
        return;
    }
    struct variable variable = {
        .type = syntax_text(syntax, at - 1),
        .scope_end =
            syntax_is(syntax, holder, "(") ? body_end(syntax, holder) : syntax->partners[holder],
        .is_parameter = is_parameter,
    };
    do {
        variable.is_pointer = syntax_is(syntax, at, "*");
        while (syntax_is(syntax, at, "* const restrict")) {
            at++;
        }
        if (!syntax_is_name(syntax, at) || syntax_is(syntax, at + 1, "(")) {
            return;
        }
        variable.name = syntax_text(syntax, at);
        variable.at = at;
        variable.is_array = syntax_is(syntax, at + 1, "[");
        APPEND(syntax->variables, variable);
        at = next_of(syntax, at, ", ; ) }") + 1;
    } while (!is_parameter && syntax_is(syntax, at - 1, ","));
}

static bool is_definition(const struct syntax *syntax, size_t at) {
    return syntax_is(syntax, at + 1, "(") && syntax_is_name(syntax, at) &&
           syntax_is(syntax, syntax->partners[at + 1] + 1, "{") &&
           (syntax->tokens.items[at].depth == 0 || syntax_is_type(syntax, at - 1) ||
            syntax_is(syntax, at - 1, "*") || syntax_is(syntax, at - 2, "struct enum union"));
}

static void find_declarations(struct syntax *syntax) {
    for (size_t i = 0; i < syntax->tokens.count; i++) {
        const size_t holder = syntax->holders[i];
        if (is_definition(syntax, i)) {
            const size_t open = syntax->partners[i + 1] + 1;
            APPEND(syntax->functions,
                   (struct definition){syntax_text(syntax, i), i, open, syntax->partners[open]});
        } else if (syntax_starts_statement(syntax, i) ||
                   (holder == i - 1 && syntax_is(syntax, i - 2, "for"))) {
            add_variables(syntax, i, false);
        } else if (syntax_is(syntax, i - 1, "( ,") && is_definition(syntax, holder - 1)) {
            add_variables(syntax, i, true);
        }
    }
}

struct syntax syntax_read(const char *source) {
    struct syntax syntax = syntax_of_brackets(source);
    find_declarations(&syntax);
    return syntax;
}
