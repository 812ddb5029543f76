// A compiler's message with the code that it is about, and what can be worked
// out from the two. The conditions of a compiler card are tested against this.
#ifndef EXPLAIN_SCENE_H
#define EXPLAIN_SCENE_H

#include "verdict/diagnostics.h"
#include "verdict/syntax.h"

struct scene {
    const struct diagnostic *diagnostic;
    const char *message; // with its note
    const char *code; // the line, or ""
    struct syntax syntax;
    size_t mark; // the token that it points at; tokens.count if it points at none
    bool is_about_grammar; // or an unknown name; shapes alone explain no other message
    const char *unknown; // the name that it does not know, or NULL
    const char *given; // the two types that it says do not agree, or NULL
    const char *wanted;
};

// `source` is "" if the message is about no file of the learner's.
struct scene scene_of(const struct diagnostic *diagnostic, const char *source);

// The line of the token before the mark, or "".
const char *scene_previous_code(const struct scene *scene);

#endif
