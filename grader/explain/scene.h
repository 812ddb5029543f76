// A compiler's message with the code that it is about, and what can be worked
// out from the two. The conditions of a compiler card are tested against this.
#ifndef EXPLAIN_SCENE_H
#define EXPLAIN_SCENE_H

#include "base/cards.h"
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

// If the card fits, `slip` gets what it is about, and `groups` those of its `match`.
bool scene_fits(const struct scene *scene, const struct card *card, struct slip *slip,
                struct strings *groups);

#endif
