#include "verdict/syntax.h"

#include <string.h>

enum {
    LONGEST_SOURCE = 100 * 1000
};

static const char TYPE_WORDS[] = "void char short int long float double signed unsigned bool _Bool "
                                 "const static extern register volatile struct enum union FILE";

const char *syntax_text(const struct syntax *syntax, size_t at) {
    return at < syntax->tokens.count ? syntax->tokens.items[at].text : "";
}

bool syntax_is(const struct syntax *syntax, size_t at, const char *choices) {
    return text_has_word(choices, syntax_text(syntax, at));
}

bool syntax_is_type(const struct syntax *syntax, size_t at) {
    return syntax_is(syntax, at, TYPE_WORDS) || text_ends(syntax_text(syntax, at), "_t");
}

bool syntax_is_name(const struct syntax *syntax, size_t at) {
    return at < syntax->tokens.count && syntax->tokens.items[at].kind == TOKEN_NAME &&
           !is_keyword(syntax_text(syntax, at)) && !syntax_is(syntax, at, "bool size_t FILE");
}

bool syntax_starts_line(const struct syntax *syntax, size_t at) {
    const struct token *tokens = syntax->tokens.items;
    return at < syntax->tokens.count && (at == 0 || tokens[at - 1].line < tokens[at].line);
}

bool syntax_starts_statement(const struct syntax *syntax, size_t at) {
    return at < syntax->tokens.count && (at == 0 || syntax_is(syntax, at - 1, "; { }")) &&
           !syntax_is(syntax, syntax->holders[at], "( [");
}

// A ( or [ that is still open at the end of a statement is left without a partner.
static size_t without_unclosed(const struct syntax *syntax, size_t open, bool spares_headings) {
    while (syntax_is(syntax, open, "( [")) {
        const bool is_heading =
            syntax_is(syntax, open - 1, "for") || syntax->tokens.items[open].depth == 0;
        if (spares_headings && is_heading) {
            break;
        }
        open = syntax->holders[open];
    }
    return open;
}

static void pair_brackets(struct syntax *syntax) {
    const size_t none = syntax->tokens.count;
    syntax->partners = allocate((none + 1) * sizeof(size_t));
    syntax->holders = allocate((none + 1) * sizeof(size_t));
    syntax->partners[none] = syntax->holders[none] = none;
    size_t open = none;
    for (size_t i = 0; i < none; i++) {
        syntax->partners[i] = none;
        syntax->holders[i] = open;
        if (syntax_is(syntax, i, "; }")) {
            open = without_unclosed(syntax, open, syntax_is(syntax, i, ";"));
        }
        if (syntax_is(syntax, i, "( [ {")) {
            open = i;
        } else if (syntax_is(syntax, i, ") ] }") &&
                   text_has_word("() [] {}", format("%s%s", syntax_text(syntax, open),
                                                    syntax_text(syntax, i)))) {
            syntax->partners[i] = open;
            syntax->partners[open] = i;
            open = syntax->holders[open];
        }
    }
}

struct syntax syntax_of_brackets(const char *source) {
    struct syntax syntax = {.source = source};
    const struct tokens all = tokens_read(strlen(source) > LONGEST_SOURCE ? "" : source);
    for (size_t i = 0; i < all.count; i++) {
        struct tokens *list = all.items[i].in_directive ? &syntax.directives : &syntax.tokens;
        APPEND(*list, all.items[i]);
    }
    pair_brackets(&syntax);
    return syntax;
}

size_t source_offset(const char *source, int line, int column) {
    const char *start = source;
    for (; line > 1 && *start != '\0'; start++) {
        line -= *start == '\n';
    }
    const size_t length = strcspn(start, "\n");
    const size_t before = column > 1 ? (size_t)column - 1 : 0;
    return (size_t)(start - source) + (before < length ? before : length);
}

int source_column(const char *source, size_t offset) {
    size_t start = offset;
    while (start > 0 && source[start - 1] != '\n') {
        start--;
    }
    return (int)(offset - start) + 1;
}

size_t syntax_token_at(const struct syntax *syntax, int line, int column) {
    const size_t offset = source_offset(syntax->source, line, column);
    size_t at = 0;
    while (at < syntax->tokens.count && token_end(&syntax->tokens.items[at]) <= offset) {
        at++;
    }
    return at;
}

const char *syntax_between(const struct syntax *syntax, size_t first, size_t end) {
    if (first >= end) {
        return "";
    }
    const size_t start = syntax->tokens.items[first].offset;
    return text_copy(syntax->source + start, token_end(&syntax->tokens.items[end - 1]) - start);
}

const struct definition *syntax_function_at(const struct syntax *syntax, size_t at) {
    for (size_t i = syntax->functions.count; i > 0; i--) {
        const struct definition *function = &syntax->functions.items[i - 1];
        if (function->at <= at && at <= function->close) {
            return function;
        }
    }
    return NULL;
}

const struct definition *syntax_function(const struct syntax *syntax, const char *name) {
    for (size_t i = 0; i < syntax->functions.count; i++) {
        if (text_equal(syntax->functions.items[i].name, name)) {
            return &syntax->functions.items[i];
        }
    }
    return NULL;
}

const struct variable *syntax_variable(const struct syntax *syntax, const char *name, size_t at) {
    for (size_t i = syntax->variables.count; i > 0; i--) {
        const struct variable *variable = &syntax->variables.items[i - 1];
        if (variable->at <= at && at <= variable->scope_end && text_equal(variable->name, name)) {
            return variable;
        }
    }
    return NULL;
}

struct slip slip_at(const struct syntax *syntax, size_t at, const char *kind) {
    const struct token *token = &syntax->tokens.items[at];
    return (struct slip){.kind = kind,
                         .line = token->line,
                         .column = source_column(syntax->source, token->offset),
                         .name = token->text};
}
