// What can be told about a C file from its tokens alone: which brackets pair
// up, and where its functions and variables are. The file need not compile.
#ifndef VERDICT_SYNTAX_H
#define VERDICT_SYNTAX_H

#include "course/tokens.h"
#include "verdict/slip.h"

// Every size_t below is an index of a token. `tokens.count` stands for none.
struct definition {
    const char *name;
    size_t at; // its name
    size_t open; // the braces of its body
    size_t close;
};

struct variable {
    const char *name;
    const char *type; // the last word of it: "int" for `const unsigned int *p`
    size_t at;
    size_t scope_end;
    bool is_parameter;
    bool is_pointer; // an array of pointers is both
    bool is_array;
};

struct syntax {
    const char *source;
    struct tokens tokens; // without the # lines
    struct tokens directives; // those alone
    size_t *partners; // for each bracket, the other of its pair
    size_t *holders; // for each token, the innermost bracket that is open before it
    LIST(struct definition) functions;
    LIST(struct variable) variables;
};

// With no functions or variables yet: syntax_read, in declarations.h, adds them.
// A file far longer than a beginner's is taken to be empty, to bound the work.
struct syntax syntax_of_brackets(const char *source);

// These take any index, and are false or "" past either end.
const char *syntax_text(const struct syntax *syntax, size_t at);
bool syntax_is(const struct syntax *syntax, size_t at, const char *choices); // "if while for"
bool syntax_is_name(const struct syntax *syntax, size_t at); // and not a keyword
bool syntax_is_type(const struct syntax *syntax, size_t at);
bool syntax_starts_line(const struct syntax *syntax, size_t at);
bool syntax_starts_statement(const struct syntax *syntax, size_t at);

// The token that a compiler's line and column point at, or else the next one.
size_t syntax_token_at(const struct syntax *syntax, int line, int column);

// The source of the tokens from `first` up to, but without, `end`.
const char *syntax_between(const struct syntax *syntax, size_t first, size_t end);

// The innermost function that holds a token, or the one of that name, or NULL.
const struct definition *syntax_function_at(const struct syntax *syntax, size_t at);
const struct definition *syntax_function(const struct syntax *syntax, const char *name);

// What `name` means at a token, or NULL.
const struct variable *syntax_variable(const struct syntax *syntax, const char *name, size_t at);

// A slip at a token, and named after it.
struct slip slip_at(const struct syntax *syntax, size_t at, const char *kind);

// Lines and columns count from 1. One that is past the end stands for the end.
size_t source_offset(const char *source, int line, int column);
int source_column(const char *source, size_t offset);

#endif
