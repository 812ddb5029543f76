// A shape is a pattern over tokens, so spaces, comments and the insides of
// strings cannot mislead it. Its words are parted by spaces:
//
//     if|while {{ SOME : }} NEWLINE
//
// A word stands for itself, | gives a choice, and NO:word looks ahead for what
// must not come. {{ and }} go round the part of interest. These are special:
//
//   One token   ANY  NAME  TYPE  NUMBER  STRING  CHARACTER  OPERATOR  LOGIC (&& or ||)
//               VALUE, END (the first and the last of a value)  UNPAIRED (a bracket)
//   Several     PARENS  INDEX  BLOCK (a pair of brackets, with all inside)
//               SOME (up to a comma, semicolon or brace)  SEVERAL (commas too)
//   None        MARK (the compiler points here)  START (of a statement)  NEWLINE
//               JOINED (no space here)  TOP (outside all braces)  INSIDE (round or square ones)
#ifndef VERDICT_SHAPE_H
#define VERDICT_SHAPE_H

#include "verdict/syntax.h"

enum {
    SHAPE_WORDS = 24
};

// Tokens from `first` up to, but without, `end`.
struct stretch {
    size_t first;
    size_t end;
};

struct fit {
    struct stretch part; // between {{ and }}, or else all that fitted
    size_t starts[SHAPE_WORDS + 1]; // of each word of that part, and of what follows it
};

struct fits {
    LIST(struct fit);
};

// Each place where the shape fits, starting within `where`.
struct fits shape_find(const struct syntax *syntax, const char *shape, struct stretch where,
                       size_t mark);

// The tokens of the line that holds a token.
struct stretch line_around(const struct syntax *syntax, size_t at);

// The line before that one, if a slip there may be noticed only at this token:
// the token starts its line, or the earlier line is unfinished. Otherwise empty.
struct stretch line_leading_to(const struct syntax *syntax, size_t at);

#endif
