// The traces that a site holds, of each lesson's examples and predictions. A
// browser cannot record one, so they are recorded when the site is built.
#ifndef AUTHOR_SITE_TRACES_H
#define AUTHOR_SITE_TRACES_H

#include "check/checker.h"
#include "course/exercise.h"
#include "explain/advice.h"

struct trace_maker {
    const struct checker *checker;
    const struct adviser *adviser;
    int jobs;
};

// Where they are, from the top of the site. Examples count from 1.
const char *site_example_trace(const struct exercise *lesson, size_t number);
const char *site_drill_trace(const char *name);

// Writes them under `folder`. An example that runs on a lesson's own file gets
// none, since that would show the solution.
bool site_traces_write(struct trace_maker maker, struct exercises lessons, const char *folder,
                       struct error *error);

#endif
