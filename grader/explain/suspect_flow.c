// Suspects in the way that a program runs: lines that are never reached, and
// functions that cannot be.
#include "explain/suspects.h"

static bool fits_at(const struct syntax *syntax, const char *shape, size_t at) {
    return shape_find(syntax, shape, (struct stretch){at, at + 1}, syntax->tokens.count).count > 0;
}

bool is_function_inside_another(const struct syntax *syntax, struct stretch part,
                                struct slip *slip) {
    const struct definition *outer = syntax_function_at(syntax, part.first - 1);
    if (outer == NULL || syntax_function_at(syntax, part.first)->at != part.first ||
        outer->close < part.first) {
        return false;
    }
    slip->other = outer->name;
    return true;
}

bool is_plain_inline(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    (void)slip;
    bool is_inline = false;
    for (size_t at = part.first; at > 0 && !syntax_is(syntax, at - 1, "; { }"); at--) {
        if (syntax_is(syntax, at - 1, "static extern")) {
            return false;
        }
        is_inline = is_inline || syntax_is(syntax, at - 1, "inline");
    }
    return is_inline;
}

// A skeleton's return that is left below the answer does no harm.
bool is_return_above_more(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    if (fits_at(syntax, "return NUMBER|CHARACTER|true|false|NULL ; }", part.end) ||
        fits_at(syntax, "return - NUMBER ; }", part.end) || fits_at(syntax, "NAME :", part.end) ||
        fits_at(syntax, "return ; }", part.end)) {
        return false;
    }
    slip->other_line = syntax->tokens.items[part.end].line;
    // Between #if and #else, both may have their turn.
    for (size_t i = 0; i < syntax->directives.count; i++) {
        const int line = syntax->directives.items[i].line;
        if (line > slip->line && line < slip->other_line) {
            return false;
        }
    }
    return true;
}

// Whether the last statement of a block is a return, or an if and an else that both end so.
static bool ends_in_return(const struct syntax *syntax, size_t open) {
    size_t last = syntax->partners[open] - 1;
    if (syntax_is(syntax, last, "}")) {
        const size_t otherwise = syntax->partners[last];
        const size_t then = syntax->partners[otherwise - 2];
        return syntax_is(syntax, otherwise - 1, "else") && syntax_is(syntax, then, "{") &&
               !syntax_is(syntax, syntax->partners[then - 1] - 2, "else") &&
               ends_in_return(syntax, then) && ends_in_return(syntax, otherwise);
    }
    while (last > open && !syntax_starts_statement(syntax, last)) {
        last--;
    }
    return syntax_is(syntax, last, "return") ||
           (fits_at(syntax, "else return", last) &&
            shape_find(syntax, "START if PARENS return SEVERAL ; MARK",
                       (struct stretch){open, last}, last)
                    .count > 0);
}

bool is_loop_that_never_repeats(const struct syntax *syntax, struct stretch part,
                                struct slip *slip) {
    (void)slip;
    const size_t open = syntax->partners[part.end - 1];
    for (size_t at = open; at < part.end; at++) {
        if (syntax_is(syntax, at, "continue goto break")) {
            return false;
        }
    }
    return ends_in_return(syntax, open);
}

// Not the end of a do loop.
bool is_semicolon_after_loop(const struct syntax *syntax, struct stretch part, struct slip *slip) {
    (void)slip;
    const size_t word = syntax->partners[part.first - 1] - 1;
    return !syntax_is(syntax, word - 1, "}") ||
           !syntax_is(syntax, syntax->partners[word - 1] - 1, "do");
}
