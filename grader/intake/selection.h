// Finds a student's file for each lesson among all that they handed in. It
// never guesses between two different files, and says what it left aside.
#ifndef INTAKE_SELECTION_H
#define INTAKE_SELECTION_H

#include "check/work.h"
#include "intake/class.h"

// An answer whose text stays on disk until it is wanted.
struct choice {
    const char *origin;
    const char *stored; // NULL if there is no file to grade...
    enum status status; // ...and then why
    const char *message;
};

struct selection {
    struct choice *choices; // one for each lesson asked for
    struct strings notes;
};

bool select_files(const struct course *course, const struct lister *lister,
                  const struct submission *submission, struct exercises exercises,
                  struct selection *selection, struct error *error);

// The same choice for every lesson.
struct selection selection_of_nothing(struct exercises exercises, enum status status,
                                      const char *message);

struct answer choice_answer(const struct choice *choice, const struct exercise *exercise,
                            const struct limits *limits);
struct work selection_work(const struct selection *selection, struct exercises exercises,
                           const struct limits *limits);

// For a job's reply. NULL decodes as a grader error.
const char *selection_encode(const struct selection *selection, struct exercises exercises);
struct selection selection_decode(const char *text, struct exercises exercises);

#endif
