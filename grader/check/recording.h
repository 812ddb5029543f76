// Records a run of the learner's code: builds it with a trap before each line,
// links it with the recorder (tests/harness/recorder), and reads the trace.
#ifndef CHECK_RECORDING_H
#define CHECK_RECORDING_H

#include "check/workshop.h"
#include "recorder/protocol.h"
#include "verdict/trace.h"

// A traced run is stopped after this much processor time.
enum {
    TRACE_CPU_SECONDS = 1
};

struct recording {
    struct sources files; // the ones to follow
    int case_number; // or TRACE_WHOLE_RUN, or TRACE_ONLY_FAULT
    int cpu_ms; // 0 for no limit
};

// False on a processor that the recorder does not know.
bool recording_is_possible(void);

// Builds the recorder if the cache lacks it, and lends it to the workshop.
bool recording_stage(const struct workshop *workshop, struct error *error);

// The same steps, but the objects that they compile have traps in them.
struct steps recording_steps(const struct workshop *workshop, struct steps plain);

// For the link of whatever holds such an object.
struct strings recording_libraries(const struct workshop *workshop);

// Makes the command record.
void recording_ask(const struct workshop *workshop, struct recording recording,
                   struct command *command);

// After the run. It has no steps if none of the files' code ran.
struct trace recording_read(const struct workshop *workshop, struct recording recording);

// Those among the files that are the learner's own.
struct sources followed_files(struct sources files);

#endif
