// A word that is one slip of the finger from a keyword, a name of the file's
// own or a name in the library. A compiler's "did you mean" is far bolder, and
// offers fmax to someone who forgot to declare max.
#include <ctype.h>
#include <string.h>

#include "verdict/guesses.h"
#include "verdict/library.h"
#include "verdict/shape.h"

enum {
    SHORTEST_MISTYPED = 4 // in a shorter word, another letter makes another word
};

static const char KEYWORDS[] = "int char double float long void bool unsigned const struct enum "
                               "static typedef if else for while do switch case default break "
                               "continue return sizeof";

static bool is_mistyped(const char *typed, const char *meant) {
    const size_t longest = strlen(typed) > strlen(meant) ? strlen(typed) : strlen(meant);
    typed = text_lower(typed);
    meant = text_lower(meant);
    for (; *typed == *meant; typed++, meant++) {
        if (*typed == '\0') {
            return true;
        }
    }
    const bool both_go_on = *typed != '\0' && *meant != '\0';
    if (both_go_on && typed[0] == meant[1] && typed[1] == meant[0] &&
        text_equal(typed + 2, meant + 2)) {
        return true;
    }
    // After side1 and side2, side3 is a new variable.
    if (longest < SHORTEST_MISTYPED ||
        (isdigit((unsigned char)*typed) && isdigit((unsigned char)*meant))) {
        return false;
    }
    return (both_go_on && text_equal(typed + 1, meant + 1)) ||
           (*typed != '\0' && text_equal(typed + 1, meant)) ||
           (*meant != '\0' && text_equal(typed, meant + 1));
}

// player_count for playerCount.
static bool differs_in_style(const char *typed, const char *meant) {
    return text_equal(text_lower(text_replace(typed, "_", "")),
                      text_lower(text_replace(meant, "_", "")));
}

static struct strings own_names(const struct syntax *syntax, size_t at) {
    struct strings names = {0};
    for (size_t i = 0; i < syntax->variables.count; i++) {
        const struct variable *variable = &syntax->variables.items[i];
        if (variable->at < at && at <= variable->scope_end) {
            APPEND(names, variable->name);
        }
    }
    for (size_t i = 0; i < syntax->functions.count; i++) {
        APPEND(names, syntax->functions.items[i].name);
    }
    for (size_t i = 1; i < syntax->directives.count; i++) {
        if (token_is(syntax->directives, i - 1, "define")) {
            APPEND(names, syntax->directives.items[i].text);
        }
    }
    return names;
}

// Wherever the word comes on the rest of its line.
static struct edits respelt(const struct syntax *syntax, size_t at, const char *meant) {
    struct edits edits = {0};
    for (size_t i = at; i < line_around(syntax, at).end; i++) {
        const struct token *token = &syntax->tokens.items[i];
        if (text_equal(token->text, syntax_text(syntax, at))) {
            APPEND(edits, (struct edit){token->offset, token_end(token), meant});
        }
    }
    return edits;
}

static void guess_among(struct guessing *guessing, size_t at, struct strings names,
                        const char *kind) {
    const struct token *token = &guessing->syntax.tokens.items[at];
    for (size_t i = 0; i < names.count; i++) {
        const char *meant = names.items[i];
        if (!text_equal(token->text, meant) &&
            (is_mistyped(token->text, meant) || differs_in_style(token->text, meant))) {
            const bool is_case = text_equal(text_lower(token->text), text_lower(meant));
            const struct slip slip = {
                .kind = is_case ? "capital-letters" : kind, .name = token->text, .other = meant};
            guess_add(guessing, slip, respelt(&guessing->syntax, at, meant), PROOF_PLACE);
        }
    }
}

// A name that is spelt rightly, and unknown for some other reason.
static bool is_real_name(const struct syntax *syntax, const char *name) {
    for (size_t i = 0; i < syntax->variables.count; i++) {
        if (text_equal(syntax->variables.items[i].name, name)) {
            return true;
        }
    }
    return syntax_function(syntax, name) != NULL || library_header(name) != NULL;
}

// The compiler's own suggestion is the only way to the names in a header.
static struct strings suggested_names(const struct diagnostic *error) {
    const char *suggestion = strstr(error->message, "did you mean '");
    const struct strings parts = text_split(suggestion == NULL ? "" : suggestion, "'");
    const bool is_long = parts.count > 1 && strlen(parts.items[1]) > SHORTEST_MISTYPED + 1 &&
                         !is_keyword(parts.items[1]);
    return is_long ? STRINGS(parts.items[1]) : (struct strings){0};
}

// 2size, for 2 * size.
static void guess_product(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    const char *text = syntax_text(syntax, guessing->mark);
    const size_t digits = strspn(text, "0123456789.");
    if (digits > 0 && syntax_variable(syntax, text + digits, guessing->mark) != NULL) {
        const size_t joint = syntax->tokens.items[guessing->mark].offset + digits;
        guess_add_one(guessing, (struct slip){.kind = "multiplication-with-no-star"},
                      (struct edit){joint, joint, " * "}, PROOF_PLACE);
    }
}

void guess_spelling(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    const char *unknown = diagnostic_unknown_name(guessing->error);
    guess_product(guessing);
    // After a misspelt keyword, the compiler may stumble only at the next word.
    for (size_t at = guessing->mark - (guessing->mark > 0); at <= guessing->mark; at++) {
        const char *word = syntax_text(syntax, at);
        if (!syntax_is_name(syntax, at) || is_real_name(syntax, word)) {
            continue;
        }
        if (unknown != NULL && text_equal(word, unknown)) {
            guess_among(guessing, at, own_names(syntax, at), "misspelt-name");
            if (syntax_is(syntax, at + 1, "(") || strlen(word) >= SHORTEST_MISTYPED) {
                guess_among(guessing, at, library_names(syntax_is(syntax, at + 1, "(")),
                            "misspelt-name");
            }
            guess_among(guessing, at, suggested_names(guessing->error), "misspelt-name");
        }
        if (!syntax_is(syntax, at + 1, "= [ ++ -- += -=")) {
            guess_among(guessing, at, text_split(KEYWORDS, " "), "misspelt-keyword");
        }
    }
}
