// Works on tokens, not on a syntax tree. A change that makes no sense, such as
// a pointer's * turned into /, does not compile, and is not counted.
#include "author/mutants.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "course/project.h"
#include "course/tokens.h"

static const struct swap {
    const char *token;
    const char *others;
    bool is_binary; // only between two operands
} SWAPS[] = {
    {"<", "<= >", false},
    {"<=", "< >=", false},
    {">", ">= <", false},
    {">=", "> <=", false},
    {"==", "!=", false},
    {"!=", "==", false},
    {"&&", "||", false},
    {"||", "&&", false},
    {"+", "-", true},
    {"-", "+", false},
    {"*", "/", true},
    {"/", "*", true},
    {"%", "/", true},
    {"++", "--", false},
    {"--", "++", false},
    {"+=", "-=", false},
    {"-=", "+=", false},
    {"*=", "/=", false},
    {"/=", "*=", false},
    {"<<", ">>", false},
    {">>", "<<", false},
    {"&", "|", true},
    {"|", "&", true},
    {"^", "|", true},
    {"|=", "&=", false},
    {"&=", "|=", false},
    {"true", "false", false},
    {"false", "true", false},
    {"break", "continue", false},
    {"continue", "break", false},
};

struct mutator {
    const struct exercise *exercise;
    struct sources solution;
    struct source file;
    struct tokens tokens;
    const char *function;
    struct mutants *mutants;
};

// Replaces the tokens `first` to `last`.
static void mutate(const struct mutator *mutator, size_t first, size_t last, const char *with) {
    const struct token *start = &mutator->tokens.items[first];
    const struct token *end = &mutator->tokens.items[last];
    const char *source = format("%.*s%s%s", (int)start->offset, mutator->file.text, with,
                                mutator->file.text + end->offset + strlen(end->text));
    struct source changed = mutator->file;
    changed.text = source;
    APPEND(*mutator->mutants,
           (struct mutant){mutator->exercise, mutator->solution, changed, start->line,
                           mutator->function, text_trim(text_line(mutator->file.text, start->line)),
                           text_trim(text_line(source, start->line))});
}

static bool follows_operand(struct tokens tokens, size_t index) {
    const struct token *before = &tokens.items[index - 1];
    return before->kind == TOKEN_PUNCTUATION ? text_has(")]", before->text)
                                             : !is_keyword(before->text);
}

static void mutate_operator(const struct mutator *mutator, size_t index) {
    const char *text = mutator->tokens.items[index].text;
    for (const struct swap *swap = SWAPS; swap < SWAPS + COUNT(SWAPS); swap++) {
        if (text_equal(text, swap->token) &&
            (!swap->is_binary || follows_operand(mutator->tokens, index))) {
            const struct strings others = text_split(swap->others, " ");
            for (size_t i = 0; i < others.count; i++) {
                mutate(mutator, index, index, others.items[i]);
            }
        }
    }
    if (text_equal(text, "!") || text_equal(text, "~")) {
        mutate(mutator, index, index, "");
    }
}

static void mutate_constant(const struct mutator *mutator, size_t index) {
    const struct token *token = &mutator->tokens.items[index];
    if (token->kind == TOKEN_CHARACTER) {
        mutate(mutator, index, index, format("(%s + 1)", token->text));
    } else if (token->kind == TOKEN_NUMBER) {
        char *suffix = NULL;
        const unsigned long long value = strtoull(token->text, &suffix, 0);
        mutate(mutator, index, index, format("%llu%s", value + 1, suffix));
        mutate(mutator, index, index,
               value == 0 ? format("(-1%s)", suffix) : format("%llu%s", value - 1, suffix));
    }
}

static void mutate_condition(const struct mutator *mutator, size_t index) {
    const bool is_if = token_is(mutator->tokens, index, "if");
    if (!is_if && !token_is(mutator->tokens, index, "while")) {
        return;
    }
    const size_t closing = tokens_closing(mutator->tokens, index + 1);
    if (closing < mutator->tokens.count) {
        mutate(mutator, index + 1, closing, "(0)");
        if (is_if) {
            mutate(mutator, index + 1, closing, "(1)");
        }
    }
}

// Declarations stay, as without them nothing compiles. So do returns of a
// value, as without them the result is undefined.
static bool begins_plain_statement(struct tokens tokens, size_t index) {
    const struct token *token = &tokens.items[index];
    if (token->depth == 0 || !text_has(";{}:", tokens.items[index - 1].text) ||
        index + 1 == tokens.count) {
        return false;
    }
    if (is_keyword(token->text)) {
        return token_is(tokens, index + 1, ";");
    }
    return token->kind == TOKEN_NAME ? tokens.items[index + 1].kind != TOKEN_NAME
                                     : strings_have(STRINGS("*", "(", "++", "--"), token->text);
}

static void delete_statement(const struct mutator *mutator, size_t index) {
    const struct tokens tokens = mutator->tokens;
    if (!begins_plain_statement(tokens, index)) {
        return;
    }
    for (size_t i = index; i < tokens.count && !text_has(")}", tokens.items[i].text); i++) {
        if (token_is(tokens, i, ";")) {
            mutate(mutator, index, i, ";");
            return;
        }
        i = text_has("([{", tokens.items[i].text) ? tokens_closing(tokens, i) : i;
    }
}

static bool is_in_gap(const struct gapped_source *solution, int line) {
    for (size_t i = 0; i < solution->gaps.count; i++) {
        if (solution->gaps.items[i].first_line < line && line < solution->gaps.items[i].last_line) {
            return true;
        }
    }
    return solution->gaps.count == 0;
}

static void mutate_file(struct mutator mutator, const struct gapped_source *solution) {
    const struct tokens tokens = mutator.tokens;
    int parentheses = 0;
    for (size_t i = 1; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (token->depth == 0 && parentheses == 0 && token->kind == TOKEN_NAME &&
            (token_is(tokens, i + 1, "(") || token_is(tokens, i + 1, "[") ||
             token_is(tokens, i + 1, "="))) {
            mutator.function = token->text;
        }
        if (!token->in_directive && is_in_gap(solution, token->line)) {
            mutate_operator(&mutator, i);
            mutate_constant(&mutator, i);
            mutate_condition(&mutator, i);
            if (parentheses == 0) {
                delete_statement(&mutator, i);
            }
        }
        parentheses += token_is(tokens, i, "(") - token_is(tokens, i, ")");
    }
}

bool mutants_add(const struct exercise *exercise, struct sources solution, struct mutants *mutants,
                 struct error *error) {
    for (size_t i = 0; i < solution.count; i++) {
        const struct source file = solution.items[i];
        struct gapped_source gapped;
        if (!gaps_parse(file.text, file.origin, (struct strings){0}, &gapped, error)) {
            return false;
        }
        if (!is_given_name(exercise, path_name(file.path))) {
            mutate_file(
                (struct mutator){exercise, solution, file, tokens_read(file.text), "-", mutants},
                &gapped);
        }
    }
    return true;
}

struct sources mutant_files(const struct mutant *mutant) {
    struct sources files = {0};
    for (size_t i = 0; i < mutant->solution.count; i++) {
        const struct source *file = &mutant->solution.items[i];
        APPEND(files, text_equal(file->path, mutant->changed.path) ? mutant->changed : *file);
    }
    return files;
}

bool equivalents_read(const struct exercise *exercise, struct cards *equivalents,
                      struct error *error) {
    const struct strings fields = STRINGS("in", "line", "becomes", "why");
    const char *path = exercise_path(exercise, FOLDER_SOLUTION, "equivalents.txt");
    const size_t first = equivalents->count;
    if (is_file(path) && !cards_read(path, fields, equivalents, error)) {
        return false;
    }
    for (size_t i = first; i < equivalents->count; i++) {
        const struct card *card = &equivalents->items[i];
        if (!card_require(card, fields, error)) {
            return false;
        }
        if (text_is_empty(card_value(card, "why"))) {
            return fail(error, "%s:%d: %s gives no reason.", path, card->line, card->name);
        }
    }
    return true;
}

bool equivalent_describes(const struct card *equivalent, const struct mutant *mutant) {
    return text_starts(equivalent->path,
                       exercise_path(mutant->exercise, FOLDER_SOLUTION, "equivalents")) &&
           text_equal(card_value(equivalent, "in"), mutant->function) &&
           text_equal(card_value(equivalent, "line"), mutant->before) &&
           strings_have(card_values(equivalent, "becomes"), mutant->after);
}
