#include "process/jobs.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "process/children.h"
#include "process/signals.h"

// A check waits now and then, for the disk or for a process to end, so with one
// job for each processor they would sometimes stand idle.
int usual_job_count(void) {
    cpu_set_t allowed;
    const int processors =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
    const int jobs = processors + processors / 2;
    return jobs < MOST_JOBS ? jobs : MOST_JOBS;
}

bool job_start(struct job *job, job_work *work, size_t index, void *context, struct error *error) {
    fflush(NULL);
    const int reply = memfd_create("reply", MFD_CLOEXEC);
    const pid_t child = reply < 0 ? -1 : children_fork();
    if (child < 0) {
        error_from_errno(error, "start", "a job");
        close(reply);
        return false;
    }
    if (child == 0) {
        // In a group of its own, it lives to tidy up if the grader's whole
        // group is killed outright.
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        const bool was_sent = descriptor_write(reply, text_bytes(work(index, context)));
        _exit(was_sent && !signals_interrupted() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    *job = (struct job){child, reply, index};
    return true;
}

static void close_job(struct job *job) {
    children_bury(job->id);
    close(job->reply);
    job->id = 0;
}

bool job_collect(struct job *job, const char **reply) {
    int status = 0;
    if (job->id == 0 || waitpid(job->id, &status, WNOHANG) == 0) {
        return false;
    }
    struct bytes contents;
    *reply = status == 0 && descriptor_read(job->reply, SIZE_MAX, &contents) ? contents.data : NULL;
    close_job(job);
    return true;
}

void job_cancel(struct job *job) {
    if (job->id != 0) {
        kill(job->id, SIGTERM);
        while (waitpid(job->id, NULL, 0) < 0 && errno == EINTR) {
        }
        close_job(job);
    }
}

bool jobs_run(const struct batch *batch, struct error *error) {
    struct job *slots = allocate((size_t)batch->at_once * sizeof *slots);
    size_t started = 0;
    size_t finished = 0;
    while (finished < batch->count && !signals_interrupted()) {
        const size_t finished_before = finished;
        for (struct job *job = slots; job < slots + batch->at_once; job++) {
            const char *reply = NULL;
            if (job_collect(job, &reply)) {
                finished++;
                batch->done(job->index, reply, batch->context);
            }
            if (job->id == 0 && started < batch->count) {
                if (job_start(job, batch->work, started, batch->context, error)) {
                    started++;
                } else if (started == finished) {
                    return false; // and no running job will make room by ending
                }
            }
        }
        if (finished == finished_before) {
            signals_await_child();
        }
    }
    for (int i = 0; i < batch->at_once; i++) {
        job_cancel(&slots[i]);
    }
    return !signals_interrupted() || fail(error, "Interrupted.");
}
