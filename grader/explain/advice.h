// Plain words for a compiler's message or a finding. The words are data: each
// card in cards/ says what it fits, explains it, and has a reproducer that is
// its test. A card's name is its id, which results.json gives and which never
// changes.
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "base/cards.h"
#include "course/course.h"
#include "verdict/finding.h"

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

// In both, `code` is the source line in question, or "".
struct advice advise_on_message(const struct adviser *adviser, const char *message,
                                const char *code);
struct advice advise_on_finding(const struct adviser *adviser, const struct finding *finding,
                                const char *code);

#endif
