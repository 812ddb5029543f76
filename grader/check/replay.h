// Runs one case of a test again, under the recorder.
//
// It does so in a folder of its own, which holds no hidden case and nothing
// that an earlier run left behind. So neither can find its way into a trace.
#ifndef CHECK_REPLAY_H
#define CHECK_REPLAY_H

#include "check/kit.h"
#include "check/trial.h"
#include "verdict/trace.h"
#include "verdict/verdict.h"

// What was checked. The workshop's folder is not used.
struct checked_work {
    struct workshop workshop;
    const struct kit *kit;
    struct sources files;
    struct trial_rules rules;
};

// The task's failing case or, if it passed, its first. `title` is set to the case's.
bool replay_task(struct checked_work work, const struct task_verdict *task, struct trace *trace,
                 const char **title, struct error *error);

// Gives each failure that values would help to explain its sighting. With no
// such failure it does nothing. It cannot fail: a verdict is whole without them.
void replay_for_values(struct checked_work work, struct verdict *verdict);

#endif
