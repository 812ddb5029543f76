// The work of grading a class, shared out among jobs.
#ifndef COMMANDS_ROUNDS_H
#define COMMANDS_ROUNDS_H

#include "classroom/grades.h"
#include "process/jobs.h"

// Finds each enrolled student's files, and gives them their marks. With no
// `lister` the files are those in starter/.
bool rounds_run(struct grades *grades, const struct lister *lister, int jobs, struct error *error);

// Only the first of those two.
bool rounds_find(struct grades *grades, const struct lister *lister, int jobs, struct error *error);

// As jobs_run, under a progress bar.
bool round_run(const char *label, struct batch batch, struct error *error);

#endif
