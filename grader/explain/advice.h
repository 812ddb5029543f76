// Plain words for a compiler's message or a finding. The words are data: each
// card in cards/ says what it fits, explains it, and has a reproducer that is
// its test. A card's name is its id, which results.json gives and which never
// changes.
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "base/cards.h"
#include "course/course.h"
#include "verdict/diagnostics.h"
#include "verdict/finding.h"

struct adviser {
    const struct course *course;
    struct cards compiler; // the first that fits is taken
    struct cards runtime;
    struct cards suspects;
};

struct advice {
    const struct card *card; // NULL if none fits
    const char *text; // ending with the lesson that teaches it
    struct slip slip; // for a message or a suspect, the place to show
};

bool adviser_open(const struct course *course, struct adviser *adviser, struct error *error);

// `source` is the whole file that the message is about, or "".
struct advice advise_on_message(const struct adviser *adviser, const struct diagnostic *diagnostic,
                                const char *source);

// `code` is the source line in question, or "".
struct advice advise_on_finding(const struct adviser *adviser, const struct finding *finding,
                                const char *code);

struct advice advise_on_slip(const struct adviser *adviser, const struct card *card,
                             struct slip slip);

// The id of a card that explains this very fault; NULL for general advice, or no card.
const char *card_id(const struct card *card);

#endif
