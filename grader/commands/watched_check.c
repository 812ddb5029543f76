#include "commands/watched_check.h"

#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/scratch.h"
#include "commands/learner.h"
#include "commands/watched_drills.h"
#include "report/terminal.h"

enum line_end {
    WATCHERS_END,
    JOBS_END
};

size_t lesson_index(const struct session *session, const struct exercise *lesson) {
    size_t index = 0;
    while (session->course.lessons.items[index] != lesson) {
        index++;
    }
    return index;
}

static const char *save_prompt(const struct standing *standing) {
    if (standing->answer.files.count == 0 || standing->unfinished != NULL ||
        standing->verdict.status == STATUS_GRADER_ERROR) {
        return next_step(standing, "");
    }
    return format("%s %s", standing->is_untouched ? "Press l to read, then edit" : "Edit and save",
                  inked(INK_CYAN, exercise_starter_path(standing->answer.exercise)));
}

static const char *reply_to(const struct session *session, const struct check_request *request) {
    const size_t index = request->lesson;
    if (!text_is_empty(request->drill)) {
        return format("%zu\n%s", index,
                      watched_drill_result(session, request->drill, request->was_asked));
    }
    const struct exercise *lesson = session->course.lessons.items[index];
    const struct standing standing = learner_standing(session, lesson);
    const char *screen = standing_screen(&session->adviser, &standing);
    if (standing.verdict.status != STATUS_PASSED) {
        return format("%zu\n%s\n%s\n", index, screen, save_prompt(&standing));
    }
    if (lesson->kind == EXERCISE_ASSIGNMENT) {
        return format("%zu\n%s\n%s\n", index, screen, next_step(&standing, ""));
    }
    if (index + 1 == session->course.lessons.count) {
        return format("%zu\n%s\nThat was the last lesson here. Well done!\n", index, screen);
    }
    const struct exercise *next = learner_first_unpassed(session, index + 1);
    return format("%zu\n%s\nNext: %s. Press l to read it, then edit\n%s\n",
                  lesson_index(session, next), screen, inked(INK_BOLD, exercise_heading(next)),
                  inked(INK_CYAN, exercise_starter_path(next)));
}

static const char *await_request(size_t index, void *context) {
    (void)index;
    const struct standby *standby = context;
    close(standby->line[WATCHERS_END]);
    struct session session = *standby->session;
    struct spares spares = {0};
    checker_start_spares(&session.checker, &spares);
    scratch_sweep();
    struct check_request request;
    const bool has_come =
        recv(standby->line[JOBS_END], &request, sizeof request, MSG_WAITALL) == sizeof request;
    const char *reply = has_come ? reply_to(&session, &request) : "";
    spares_close(&spares);
    return reply;
}

bool standby_prepare(struct standby *standby, struct error *error) {
    if (standby->job.id != 0) {
        return true;
    }
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, standby->line) != 0) {
        return fail_errno(error, "start", "a check");
    }
    const bool has_started = job_start(&standby->job, await_request, 0, standby, error);
    close(standby->line[JOBS_END]);
    if (!has_started) {
        close(standby->line[WATCHERS_END]);
    }
    return has_started;
}

// If the job has died, there is nobody to read this, and it gives no reply.
bool standby_start_check(struct standby *standby, const struct check_request *request,
                         struct job *job, struct error *error) {
    if (!standby_prepare(standby, error)) {
        return false;
    }
    send(standby->line[WATCHERS_END], request, sizeof *request, MSG_NOSIGNAL);
    close(standby->line[WATCHERS_END]);
    *job = standby->job;
    standby->job.id = 0;
    return true;
}

void standby_close(struct standby *standby) {
    if (standby->job.id != 0) {
        close(standby->line[WATCHERS_END]);
        job_cancel(&standby->job);
    }
    scratch_sweep();
}
