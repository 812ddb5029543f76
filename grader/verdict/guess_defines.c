// A #define that was written like a statement. The error comes where it is used.
#include "verdict/guesses.h"
#include "verdict/shape.h"

// The places of the words in `# define NAME VALUE`.
enum {
    DEFINE_NAME = 2,
    DEFINE_VALUE = 3
};

// gcc may point at the definition, and clang at the use.
static bool is_involved(const struct guessing *guessing, const struct token *name) {
    const struct stretch line = line_around(&guessing->syntax, guessing->mark);
    bool is_used = name->line == guessing->error->line;
    for (size_t i = line.first; i < line.end; i++) {
        is_used = is_used || token_is(guessing->syntax.tokens, i, name->text);
    }
    return is_used;
}

static void guess_define(struct guessing *guessing, const struct token words[], size_t count) {
    const struct token *name = &words[DEFINE_NAME];
    const struct token *last = &words[count - 1];
    const bool has_equals = text_equal(words[DEFINE_VALUE].text, "=") && count > DEFINE_VALUE + 1;
    struct edits edits = {0};
    if (has_equals) {
        APPEND(edits, (struct edit){token_end(name), words[DEFINE_VALUE + 1].offset, " "});
    }
    if (text_equal(last->text, ";")) {
        APPEND(edits, (struct edit){last->offset, token_end(last), ""});
    }
    const char *kind = has_equals ? "equals-in-define" : "semicolon-in-define";
    guess_add(guessing, (struct slip){.kind = kind, .name = name->text}, edits, PROOF_PLACE);
}

void guess_defines(struct guessing *guessing) {
    const struct tokens tokens = guessing->syntax.directives;
    for (size_t first = 0, end = 0; first < tokens.count; first = end) {
        while (end < tokens.count && tokens.items[end].line == tokens.items[first].line) {
            end++;
        }
        if (end - first > DEFINE_VALUE && token_is(tokens, first + 1, "define") &&
            is_involved(guessing, &tokens.items[first + DEFINE_NAME])) {
            guess_define(guessing, &tokens.items[first], end - first);
        }
    }
}
