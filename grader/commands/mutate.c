// make mutate: grades every mutant of the chosen lessons' solutions, and fails
// on any that passes without being recorded as equivalent.
#include <stdio.h>

#include "author/mutants.h"
#include "commands/commands.h"
#include "process/jobs.h"
#include "report/terminal.h"

struct experiment {
    struct checker checker;
    struct mutants mutants;
    struct cards equivalents;
    struct verdict *verdicts;
    struct progress progress;
};

static const char *grade_mutant(size_t index, void *context) {
    const struct experiment *experiment = context;
    const struct mutant *mutant = &experiment->mutants.items[index];
    struct verdict verdict =
        check_sources(&experiment->checker, mutant->exercise, mutant_files(mutant));
    verdict.diagnostics.count = 0;
    return verdict_encode(&verdict);
}

static void keep_verdict(size_t index, const char *reply, void *context) {
    struct experiment *experiment = context;
    experiment->verdicts[index] = verdict_decode(reply);
    progress_step(&experiment->progress);
}

// If the solution itself failed, every mutant would seem to be caught.
static bool add_lesson(struct experiment *experiment, const struct exercise *exercise,
                       struct error *error) {
    if (!exercise_has_solution(exercise)) {
        return fail(error, "%s has no solution to make mutants of.", exercise_label(exercise));
    }
    struct sources solution;
    if (!exercise_marked_files(exercise, &solution, error) ||
        !equivalents_read(exercise, &experiment->equivalents, error) ||
        !mutants_add(exercise, solution, &experiment->mutants, error)) {
        return false;
    }
    return check_sources(&experiment->checker, exercise, solution).status == STATUS_PASSED ||
           fail(error, "%s does not pass. `make test LESSON=%s` says why.",
                exercise_solution_path(exercise), exercise_short_name(exercise));
}

static bool is_excused(const struct experiment *experiment, const struct mutant *mutant) {
    for (size_t i = 0; i < experiment->equivalents.count; i++) {
        if (equivalent_describes(&experiment->equivalents.items[i], mutant)) {
            return true;
        }
    }
    return false;
}

// Returns how many mutants are unaccounted for.
static size_t report_lesson(const struct experiment *experiment, const struct exercise *exercise) {
    size_t caught = 0;
    size_t excused = 0;
    size_t open = 0;
    for (size_t i = 0; i < experiment->mutants.count; i++) {
        const struct mutant *mutant = &experiment->mutants.items[i];
        const struct verdict *verdict = &experiment->verdicts[i];
        if (mutant->exercise != exercise || verdict->status == STATUS_COMPILE_ERROR) {
            continue;
        }
        if (verdict->status == STATUS_FAILED) {
            caught++;
        } else if (verdict->status == STATUS_PASSED && is_excused(experiment, mutant)) {
            excused++;
        } else {
            open++;
            printf("%s:%d: %s\n  in: %s\n  line: %s\n  becomes: %s\n", mutant->changed.origin,
                   mutant->line, verdict->message == NULL ? "survives" : verdict->message,
                   mutant->function, mutant->before, mutant->after);
        }
    }
    printf("%s %-22s %4zu caught, %2zu equivalent, %2zu unexplained\n",
           open == 0 ? inked(INK_GREEN, "✓") : inked(INK_RED, "✗"), exercise_label(exercise),
           caught, excused, open);
    return open;
}

static size_t report_stale_excuses(const struct experiment *experiment) {
    size_t stale = 0;
    for (size_t i = 0; i < experiment->equivalents.count; i++) {
        const struct card *card = &experiment->equivalents.items[i];
        bool is_used = false;
        for (size_t j = 0; j < experiment->mutants.count && !is_used; j++) {
            is_used = experiment->verdicts[j].status == STATUS_PASSED &&
                      equivalent_describes(card, &experiment->mutants.items[j]);
        }
        if (!is_used) {
            stale++;
            printf("%s:%d: %s describes no survivor. Remove it.\n", card->path, card->line,
                   card->name);
        }
    }
    return stale;
}

bool command_mutate(struct session *session, struct error *error) {
    struct experiment experiment = {.checker = session->checker};
    experiment.checker.rules.stops_at_first_failure = true;
    struct exercises exercises;
    if (!session_exercises(session, &exercises, error)) {
        return false;
    }
    for (size_t i = 0; i < exercises.count; i++) {
        if (!add_lesson(&experiment, exercises.items[i], error)) {
            return false;
        }
    }
    const size_t count = experiment.mutants.count;
    const struct batch batch = {count, session->jobs, grade_mutant, keep_verdict, &experiment};
    experiment.verdicts = allocate(count * sizeof *experiment.verdicts);
    experiment.progress = progress_begin("Grading mutants", count);
    if (!jobs_run(&batch, error)) {
        return false;
    }
    progress_clear(&experiment.progress);

    size_t problems = report_stale_excuses(&experiment);
    for (size_t i = 0; i < exercises.count; i++) {
        problems += report_lesson(&experiment, exercises.items[i]);
    }
    return problems == 0 ||
           fail(error, "Cure each survivor with a better test or a simpler solution. If no "
                       "permitted\ninput can tell it apart, say why in equivalents.txt beside the "
                       "solution.");
}
