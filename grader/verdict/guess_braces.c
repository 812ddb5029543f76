// A brace too many or too few. The compiler notices far from the slip, but the
// indentation shows what the writer meant.
#include "base/pattern.h"
#include "verdict/guesses.h"
#include "verdict/shape.h"

enum {
    TAB_WIDTH = 4
};

static const char UNCLOSED[] = "at end of input|^expected '\\}'|function definition is not allowed|"
                               "invalid storage class for function|'else'|^expected expression$|"
                               "^expected 'while'";

// Of the line that holds a token.
static int indent(const struct syntax *syntax, size_t at) {
    const size_t first = syntax->tokens.items[line_around(syntax, at).first].offset;
    const char *line = syntax->source + first + 1 - source_column(syntax->source, first);
    int width = 0;
    for (; *line == ' ' || *line == '\t'; line++) {
        width += *line == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
    }
    return width;
}

// Of the statement that a { belongs to, whose condition may take several lines.
static int block_indent(const struct syntax *syntax, size_t open) {
    const bool follows_brackets = syntax_is(syntax, open - 1, ")") &&
                                  syntax->partners[open - 1] < open &&
                                  !syntax_starts_line(syntax, open);
    return indent(syntax, follows_brackets ? syntax->partners[open - 1] : open);
}

// The first token after `at` to start a line with no more than this indentation.
static size_t next_outdented(const struct syntax *syntax, size_t at, int most) {
    for (at++; at < syntax->tokens.count; at++) {
        if (syntax_starts_line(syntax, at) && !syntax_is(syntax, at, "case default") &&
            indent(syntax, at) <= most) {
            break;
        }
    }
    return at;
}

static struct edit insertion_after(const struct syntax *syntax, size_t at, const char *text) {
    const size_t end = token_end(&syntax->tokens.items[at]);
    return (struct edit){end, end, text};
}

static void add(struct guessing *guessing, struct slip slip, struct edit edit) {
    guess_add_one(guessing, slip, edit, PROOF_BRACES);
}

// A block whose indented lines end with no } under its start.
static void guess_unclosed(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    for (size_t open = 0; open < guessing->mark; open++) {
        if (!syntax_is(syntax, open, "{")) {
            continue;
        }
        const int level = block_indent(syntax, open);
        const size_t end = next_outdented(syntax, open, level);
        const size_t close = syntax->partners[open];
        const bool is_lined_up = close < syntax->tokens.count && indent(syntax, close) == level;
        const bool seems_closed = syntax_is(syntax, end, "}") && indent(syntax, end) == level;
        const bool has_body = end > open + 1 || syntax_is(syntax, end, "}");
        if (has_body && close >= end && !is_lined_up && !seems_closed) {
            struct slip slip = slip_at(syntax, open, "brace-never-closed");
            slip.other_line = syntax->tokens.items[end - 1].line;
            add(guessing, slip, insertion_after(syntax, end - 1, "}"));
        }
    }
}

// A heading with no {, whose indented lines end with a } under its start.
static void guess_unopened(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    static const char *const HEADINGS[] = {
        "if|for|while|switch PARENS {{ }} NEWLINE NO:{|;",
        "else|do {{ }} NEWLINE NO:{",
        "TOP TYPE|NAME|* NAME PARENS {{ }} NEWLINE NO:{|;",
    };
    for (size_t i = 0; i < COUNT(HEADINGS); i++) {
        const struct fits fits =
            shape_find(syntax, HEADINGS[i], (struct stretch){0, guessing->mark + 1}, 0);
        for (size_t j = 0; j < fits.count; j++) {
            const size_t last = fits.items[j].part.first - 1;
            const int level = indent(syntax, last);
            const size_t end = next_outdented(syntax, last, level);
            if (syntax_is(syntax, end, "}") && indent(syntax, end) == level) {
                add(guessing, (struct slip){.kind = "brace-never-opened"},
                    insertion_after(syntax, last, " {"));
            }
        }
    }
}

// A } that ends a block further out than its indentation says.
static void guess_surplus(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    for (size_t close = 0; close <= guessing->mark; close++) {
        const size_t open = syntax->partners[close];
        if (syntax_is(syntax, close, "}") && syntax_starts_line(syntax, close) && open < close &&
            syntax->tokens.items[open].depth == 0 &&
            indent(syntax, close) > block_indent(syntax, open)) {
            struct slip slip = slip_at(syntax, close, "function-closed-early");
            slip.other_line = syntax->tokens.items[open].line;
            const size_t offset = syntax->tokens.items[close].offset;
            add(guessing, slip, (struct edit){offset, offset + 1, ""});
        }
    }
}

void guess_braces(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    int unclosed = 0;
    for (size_t i = 0; i < syntax->tokens.count; i++) {
        unclosed += syntax_is(syntax, i, "{") - syntax_is(syntax, i, "}");
    }
    if (unclosed > 0 && pattern_match(UNCLOSED, guessing->error->message, NULL)) {
        guess_unclosed(guessing);
    } else if (unclosed < 0) {
        guess_unopened(guessing);
        guess_surplus(guessing);
    }
}
