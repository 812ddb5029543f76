// The lesson checks, for `make test`: every check of every chosen lesson, each
// as a job of its own.
#include <stdio.h>

#include "author/assignment_review.h"
#include "author/review.h"
#include "base/display.h"
#include "commands/commands.h"
#include "process/jobs.h"
#include "report/terminal.h"

struct verification {
    struct reviewer reviewer;
    struct exercises lessons;
    struct progress progress;
    size_t passed;
    size_t failed;
};

// Check by check rather than lesson by lesson, so that jobs which run together
// do not wait for the same kit.
static const struct exercise *lesson_of(const struct verification *verification, size_t job) {
    return verification->lessons.items[job % verification->lessons.count];
}

static const struct lesson_check *check_of(const struct verification *verification, size_t job) {
    return &LESSON_CHECKS[job / verification->lessons.count];
}

static const char *run_check(size_t job, void *context) {
    const struct verification *verification = context;
    return strings_join(review_lesson(&verification->reviewer, lesson_of(verification, job),
                                      check_of(verification, job)),
                        "\n");
}

static void count_result(struct verification *verification, const char *name,
                         const char *problems) {
    if (text_is_empty(problems)) {
        verification->passed++;
        return;
    }
    verification->failed++;
    progress_clear(&verification->progress);
    printf("%s %s\n    %s\n", inked(INK_RED, "✗"), name,
           text_replace(text_trim(printable(problems)), "\n", "\n    "));
}

static void note_check(size_t job, const char *reply, void *context) {
    struct verification *verification = context;
    count_result(verification,
                 format("%s: %s", exercise_label(lesson_of(verification, job)),
                        check_of(verification, job)->name),
                 reply == NULL ? "The check itself crashed." : reply);
    progress_step(&verification->progress);
}

static void verify_assignment(struct verification *verification,
                              const struct exercise *assignment) {
    if (!exercise_has_solution(assignment)) {
        printf("%s has %s in %s. With no solution/, nothing shows that they are right.\n",
               assignment->id, counted(assignment->cases.count, "case"),
               counted(assignment->tasks.count, "task"));
    }
    count_result(verification, assignment->id,
                 strings_join(review_assignment(&verification->reviewer, assignment), "\n"));
}

bool command_verify(struct session *session, struct error *error) {
    struct verification verification = {
        .reviewer = {.course = &session->course, .adviser = &session->adviser}};
    struct checker other;
    struct exercises chosen;
    if (!session_exercises(session, &chosen, error) ||
        !checker_open(&session->course, session->checker.toolchain.is_clang ? "gcc" : "clang",
                      session->checker.rules.seed, &other, error)) {
        return false;
    }
    session->checker.compares_runners = true;
    session->checker.skips_values = true;
    other.skips_style = true;
    // The named mistakes hold whatever the course's rule. One compiler is enough for it.
    session->checker.unset_rule = UNSET_FAIL;
    session->checker.is_for_credit = true;
    other.unset_rule = UNSET_OFF;
    APPEND(verification.reviewer.checkers, &session->checker);
    APPEND(verification.reviewer.checkers, &other);

    for (size_t i = 0; i < chosen.count; i++) {
        if (chosen.items[i]->kind == EXERCISE_ASSIGNMENT) {
            verify_assignment(&verification, chosen.items[i]);
        } else {
            APPEND(verification.lessons, chosen.items[i]);
        }
    }
    const size_t jobs = verification.lessons.count * LESSON_CHECK_COUNT;
    const struct batch batch = {jobs, session->jobs, run_check, note_check, &verification};
    verification.progress = progress_begin("Checking lessons", jobs);
    if (!jobs_run(&batch, error)) {
        return false;
    }
    progress_clear(&verification.progress);
    if (verification.lessons.count == session->course.lessons.count) {
        count_result(&verification, "the course",
                     strings_join(review_course(&session->course), "\n"));
    }
    printf("%zu passed, %zu failed\n", verification.passed, verification.failed);
    return verification.failed == 0;
}
