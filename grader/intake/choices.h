// The files that were chosen from a hand-in: reading them, and passing them between jobs.
#ifndef INTAKE_CHOICES_H
#define INTAKE_CHOICES_H

#include "check/work.h"

// One file of an answer that may have several.
struct chosen_file {
    const char *name; // in the project
    const char *origin;
    const char *stored;
};

// An answer whose text stays on disk until it is wanted.
struct choice {
    const char *origin;
    const char *stored; // NULL if there is no file to grade...
    enum status status; // ...and then why
    const char *message;
    LIST(struct chosen_file) files; // all of them, for an assignment
};

struct selection {
    struct choice *choices; // one for each exercise asked for
    struct strings notes;
};

// A choice with no file, for that reason.
struct choice choice_of_nothing(const char *origin, enum status status, const char *message);

// The files in one of the exercise's own folders: its starter or its solution.
struct choice choice_of_folder(const struct exercise *exercise, enum exercise_folder folder);

// The same choice for every exercise.
struct selection selection_of_nothing(struct exercises exercises, enum status status,
                                      const char *message);

struct answer choice_answer(const struct choice *choice, const struct exercise *exercise,
                            const struct limits *limits);
struct work selection_work(const struct selection *selection, struct exercises exercises,
                           const struct limits *limits);

// The text of a file in a hand-in; NULL if it is not text, or is past the limit.
const char *stored_text(const char *stored, const struct limits *limits);

// For a job's reply. NULL decodes as a grader error.
const char *selection_encode(const struct selection *selection, struct exercises exercises);
struct selection selection_decode(const char *text, struct exercises exercises);

#endif
