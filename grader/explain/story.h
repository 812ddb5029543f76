// One problem, told for a beginner: where, what happened, and what to do.
// Every word of a story is printable. How it is laid out is up to the report.
#ifndef EXPLAIN_STORY_H
#define EXPLAIN_STORY_H

#include "explain/advice.h"
#include "verdict/answer.h"

enum passage_kind {
    PASSAGE_PROSE, // may be wrapped anywhere
    PASSAGE_PICTURE, // keeps its lines
    PASSAGE_CODE, // a place, then its lines
};

// On a small screen the less needed passages are left out first.
enum need {
    NEED_LITTLE,
    NEED_SOME,
    NEED_MUCH
};

struct passage {
    enum passage_kind kind;
    enum need need;
    const char *text;
};

struct story {
    const char *headline;
    const struct card *card; // the advice that it gives, or NULL
    LIST(struct passage) passages;
};

// A blank text is left out.
void story_add(struct story *story, enum passage_kind kind, enum need need, const char *text);

struct story story_of_diagnostic(const struct adviser *adviser, struct answer answer,
                                 const struct diagnostic *diagnostic);

// For code that works: its first warning, or a habit. False if there is nothing to say.
bool story_of_remark(const struct adviser *adviser, struct answer answer,
                     struct diagnostics warnings, struct story *story);

// The same for a whole verdict, in which a fault that the course lets pass comes first.
bool story_of_warning(const struct adviser *adviser, struct answer answer,
                      const struct verdict *verdict, struct story *story);

// `subject` is the task or program that failed. `warnings` may hold the cause.
struct story story_of_failure(const struct adviser *adviser, struct answer answer,
                              const char *subject, const struct failure *failure,
                              struct diagnostics warnings);

// The first thing to put right in a verdict that is not a pass.
struct story story_of_verdict(const struct adviser *adviser, struct answer answer,
                              const struct verdict *verdict);

#endif
