// What a learner has for one exercise.
#ifndef VERDICT_ANSWER_H
#define VERDICT_ANSWER_H

#include "verdict/verdict.h"

struct answer {
    const struct exercise *exercise;
    const char *origin; // the name of its first file, as they would know it
    struct sources files; // none if there is nothing to grade...
    enum status status; // ...and then why: STATUS_MISSING or STATUS_REJECTED
    const char *message;
};

// An answer that is one file.
struct answer answer_of_text(const struct exercise *exercise, const char *origin, const char *text);

// An answer of any files. With no C file among them it is missing, for that reason.
struct answer answer_of_files(const struct exercise *exercise, struct sources files,
                              const char *absence);

struct answer answer_of_nothing(const struct exercise *exercise, const char *origin,
                                enum status status, const char *message);

// The text of its first file, or NULL if it has none.
const char *answer_text(struct answer answer);

#endif
