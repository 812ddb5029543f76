// Traces a test's case, and shows a trace: for `make trace`, and `t` in `make watch`.
#ifndef COMMANDS_TRACING_H
#define COMMANDS_TRACING_H

#include "commands/session.h"
#include "explain/story.h"
#include "verdict/trace.h"

struct showing {
    const char *title;
    struct trace trace;
    const struct story *ending; // NULL if the run did not fail
};

// The first failing case or, if `task` is not NULL, a case of that task. If
// there is nothing to trace, the error says why.
bool trace_exercise(const struct session *session, const struct exercise *exercise,
                    const char *task, struct showing *showing, struct error *error);

// The learner's copy, which is made if need be: its failing case, or else its first.
bool trace_drill(const struct session *session, const char *name, struct showing *showing,
                 struct error *error);

// Writes build/trace.html and build/trace.json.
bool showing_save(const struct showing *showing, struct error *error);

// The title, the table, the failure, and where the page is.
const char *showing_screen(const struct showing *showing);

// Traces the drill with this name or, for "", the exercise, and saves the page.
// The result fits a small screen, and is the reason if there is no trace.
const char *watched_trace(const struct session *session, const struct exercise *exercise,
                          const char *drill);

#endif
