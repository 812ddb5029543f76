#include "course/tokens.h"

#include <ctype.h>
#include <string.h>

static const char *const LONG_PUNCTUATION[] = {
    "<<=", ">>=", "...", "->", "++", "--", "<<", ">>", "<=", ">=", "==",
    "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
};

static const char KEYWORDS[] =
    " auto break case char const continue default do double else enum extern float for goto if"
    " inline int long register restrict return short signed sizeof static struct switch typedef"
    " union unsigned void volatile while _Alignas _Alignof _Atomic _Bool _Complex _Generic"
    " _Noreturn _Static_assert _Thread_local ";

bool is_keyword(const char *name) {
    return text_has_word(KEYWORDS, name);
}

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static size_t comment_length(const char *text) {
    if (text_starts(text, "//")) {
        return strcspn(text, "\n");
    }
    if (!text_starts(text, "/*")) {
        return 0;
    }
    const char *end = strstr(text + 2, "*/");
    return end == NULL ? strlen(text) : (size_t)(end + 2 - text);
}

static size_t quoted_length(const char *text) {
    size_t length = 1;
    while (text[length] != '\0' && text[length] != '\n' && text[length] != text[0]) {
        length += text[length] == '\\' && text[length + 1] != '\0' ? 2 : 1;
    }
    return length + (text[length] == text[0]);
}

static size_t token_length(const char *text, enum token_kind *kind) {
    size_t length = 0;
    if (is_name_letter(text[0])) {
        *kind = isdigit((unsigned char)text[0]) ? TOKEN_NUMBER : TOKEN_NAME;
        while (is_name_letter(text[length]) || (*kind == TOKEN_NUMBER && text[length] == '.')) {
            length++;
        }
        return length;
    }
    if (text[0] == '"' || text[0] == '\'') {
        *kind = text[0] == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
        return quoted_length(text);
    }
    *kind = TOKEN_PUNCTUATION;
    for (size_t i = 0; i < COUNT(LONG_PUNCTUATION); i++) {
        if (text_starts(text, LONG_PUNCTUATION[i])) {
            return strlen(LONG_PUNCTUATION[i]);
        }
    }
    return 1;
}

struct tokens tokens_read(const char *source) {
    struct tokens tokens = {0};
    struct token token = {.line = 1};
    while (source[token.offset] != '\0') {
        const char *here = source + token.offset;
        size_t length = text_starts(here, "\\\n") ? 2 : comment_length(here);
        if (length == 0 && isspace((unsigned char)*here)) {
            token.in_directive = token.in_directive && *here != '\n';
            length = 1;
        } else if (length == 0) {
            length = token_length(here, &token.kind);
            token.text = text_copy(here, length);
            token.in_directive = token.in_directive || *here == '#';
            APPEND(tokens, token);
            token.depth += (*here == '{') - (*here == '}');
        }
        token.line += text_line_number(here, length) - 1;
        token.offset += length;
    }
    return tokens;
}

size_t token_end(const struct token *token) {
    return token->offset + strlen(token->text);
}

bool token_is(struct tokens tokens, size_t index, const char *text) {
    return index < tokens.count && text_equal(tokens.items[index].text, text);
}

bool have_same_tokens(const char *source, const char *other) {
    const struct tokens left = tokens_read(source);
    const struct tokens right = tokens_read(other);
    for (size_t i = 0; i < left.count; i++) {
        if (!token_is(right, i, left.items[i].text)) {
            return false;
        }
    }
    return left.count == right.count;
}

size_t tokens_closing(struct tokens tokens, size_t open) {
    int depth = 0;
    for (size_t i = open; i < tokens.count; i++) {
        const char first = tokens.items[i].text[0];
        depth += (strchr("([{", first) != NULL) - (strchr(")]}", first) != NULL);
        if (depth == 0) {
            return i;
        }
    }
    return tokens.count;
}

// `follower` is what must come after the parameters, or NULL for anything.
static struct strings functions_before(const char *source, const char *follower) {
    const struct tokens tokens = tokens_read(source);
    struct strings names = {0};
    bool is_private = false;
    for (size_t i = 0; i < tokens.count; i++) {
        const struct token *token = &tokens.items[i];
        if (token->in_directive) {
            continue;
        }
        if (token->depth > 0) {
            is_private = is_private && !(token->depth == 1 && token_is(tokens, i, "}"));
        } else if (token_is(tokens, i, ";")) {
            is_private = false;
        } else if (token_is(tokens, i, "static") || token_is(tokens, i, "typedef")) {
            is_private = true;
        } else if (token->kind == TOKEN_NAME && token_is(tokens, i + 1, "(")) {
            const size_t closing = tokens_closing(tokens, i + 1);
            if (!is_private && !is_keyword(token->text) && token->text[0] != '_' &&
                !token_is(tokens, i + 2, "*") &&
                (follower == NULL || token_is(tokens, closing + 1, follower))) {
                strings_add_once(&names, token->text);
            }
            i = closing;
        }
    }
    return names;
}

struct strings public_functions(const char *source) {
    return functions_before(source, NULL);
}

struct strings declared_functions(const char *source) {
    return functions_before(source, ";");
}

struct strings defined_functions(const char *source) {
    return functions_before(source, "{");
}
