// What the makers of guesses share. Only repair.c calls them.
#ifndef VERDICT_GUESSES_H
#define VERDICT_GUESSES_H

#include "verdict/diagnostics.h"
#include "verdict/syntax.h"

// The bytes from `start` up to `end` become `text`.
struct edit {
    size_t start;
    size_t end;
    const char *text;
};

struct edits {
    LIST(struct edit); // in order, and apart
};

// How much a repair has to achieve before it is believed.
enum proof {
    PROOF_PLACE, // the slip speaks for itself, so another may follow on its line
    PROOF_LINE, // the rest of the line must compile too
    PROOF_BRACES, // the same, but it tells nothing of where the brace belongs
};

struct guessing {
    struct syntax syntax;
    const struct diagnostic *error;
    size_t mark; // the token of the error
    struct repairs repairs;
};

// A slip with no line is placed at the first edit.
void guess_add(struct guessing *guessing, struct slip slip, struct edits edits, enum proof proof);
void guess_add_one(struct guessing *guessing, struct slip slip, struct edit edit, enum proof proof);

void guess_defines(struct guessing *guessing);
void guess_braces(struct guessing *guessing);
void guess_spelling(struct guessing *guessing);
void guess_rewrites(struct guessing *guessing);

// The kinds that guess_rewrites can give.
struct strings rewrite_kinds(void);

#endif
