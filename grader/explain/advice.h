// Plain words for a compiler's message or a finding. The words are data: each
// card in cards/ has patterns, an explanation, and a reproducer that is its test.
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "base/cards.h"
#include "course/course.h"

struct adviser {
    const struct course *course;
    struct cards compiler; // the first that fits is taken
    struct cards runtime;
};

struct advice {
    const struct card *card; // NULL if none fits
    const char *text; // ending with the lesson that teaches it
};

bool adviser_open(const struct course *course, struct adviser *adviser, struct error *error);

// `code` is the source line that the words are about, or "".
struct advice advise(const struct adviser *adviser, struct cards cards, const char *words,
                     const char *code);

#endif
