// The search for alike answers, for `make similar` and `make term`.
#ifndef COMMANDS_SIMILAR_H
#define COMMANDS_SIMILAR_H

#include "commands/grading.h"

struct alike_row {
    const char *exercise;
    const char *first;
    const char *second;
    double score;
};

// What has been found so far. Starts as {0}.
struct alike {
    LIST(struct alike_row) rows;
    struct strings sections; // of the page, one for each exercise
    struct strings summary; // the same, as lines for the terminal
};

// Compares the students' answers to each exercise: with each other, with the
// course's solutions, and with the `archives`, which are earlier classes'
// downloads. The students' files must have been found, by grading_run or rounds_find.
bool alike_search(struct grading *grading, const struct grades *grades, struct strings archives,
                  struct alike *alike, struct error *error);

// The texts of similar.csv, and of similar.html, which is NULL on failure.
const char *alike_csv(const struct alike *alike);
const char *alike_page(const struct alike *alike, const char *subject, struct error *error);

// The paths in ARCHIVE.
struct strings session_archives(const struct session *session);

#endif
