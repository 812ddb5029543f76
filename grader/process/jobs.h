// Work in parallel. Each job is a forked copy of the grader that sends back
// one string, so jobs share no state, and a job's memory goes when it ends.
#ifndef PROCESS_JOBS_H
#define PROCESS_JOBS_H

#include <sys/types.h>

#include "base/error.h"

enum {
    MOST_JOBS = 256
};

// Runs in the child.
typedef const char *job_work(size_t index, void *context);

// Runs in the parent, as jobs end, in no fixed order. `reply` is NULL if the
// job died. Whatever it allocates is kept.
typedef void job_done(size_t index, const char *reply, void *context);

struct job {
    pid_t id; // 0 when none is running
    int reply;
    size_t index;
};

struct batch {
    size_t count;
    int at_once;
    job_work *work;
    job_done *done;
    void *context;
};

// How many jobs at once keep this machine busy.
int usual_job_count(void);

// Runs jobs 0 to count - 1. False if interrupted, or if none could start.
bool jobs_run(const struct batch *batch, struct error *error);

// One job in the background.
bool job_start(struct job *job, job_work *work, size_t index, void *context, struct error *error);

// Does not wait. True, once, when the job has ended.
bool job_collect(struct job *job, const char **reply);

// Interrupts a job, if one is running, and waits while it tidies up.
void job_cancel(struct job *job);

#endif
