// Splits C source into tokens. It is no parser, and accepts any text.
#ifndef COURSE_TOKENS_H
#define COURSE_TOKENS_H

#include "base/text.h"

enum token_kind {
    TOKEN_NAME, // keywords too
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_PUNCTUATION,
};

struct token {
    enum token_kind kind;
    const char *text;
    size_t offset;
    int line;
    int depth; // how many braces are open before it
    bool in_directive; // on a # line
};

struct tokens {
    LIST(struct token);
};

// Comments are left out.
struct tokens tokens_read(const char *source);

// The offset just after it.
size_t token_end(const struct token *token);

// False past either end.
bool token_is(struct tokens tokens, size_t index, const char *text);

// Whether two texts differ in nothing but layout and comments.
bool have_same_tokens(const char *source, const char *other);

// The index of the bracket that closes the one at `open`, or tokens.count.
size_t tokens_closing(struct tokens tokens, size_t open);

bool is_keyword(const char *name);

// The functions that a header declares or a file defines, static ones apart.
struct strings public_functions(const char *source);

// Of those, the ones that have a prototype; and the ones that have a body.
struct strings declared_functions(const char *source);
struct strings defined_functions(const char *source);

#endif
