#include "check/proof.h"

#include <stdlib.h>

#include "base/file.h"

static const char HOME[] = "grader/check/proof";

// Each task is named after the cause for which the bad file must fail it.
static const enum cause CAUSES[] = {CAUSE_LEAK, CAUSE_MEMORY_ERROR, CAUSE_UNDEFINED_BEHAVIOR};

static bool check_sample(const struct checker *checker, const char *name, struct verdict *verdict,
                         struct error *error) {
    struct exercise exercise = exercise_in_folder(EXERCISE_DRILL, "proof", HOME);
    exercise.cpu_seconds = checker->course->limits.cpu_seconds;
    for (size_t i = 0; i < COUNT(CAUSES); i++) {
        APPEND(exercise.tasks, (struct task){cause_name(CAUSES[i]), 1});
    }
    const char *source = file_read_text(format("%s/samples/%s", HOME, name), error);
    if (source == NULL) {
        return false;
    }
    struct checker fresh = *checker;
    fresh.ignores_cache = true;
    fresh.is_for_credit = false;
    fresh.skips_values = true;
    *verdict = check_files(&fresh, &exercise, sources_of(exercise_starter_path(&exercise), source),
                           (struct modules){0});
    return verdict->message == NULL || fail(error, "%s", verdict->message);
}

bool prove_unset_pass(const struct checker *checker, struct error *error) {
    struct checker strict = *checker;
    strict.unset_rule = UNSET_FAIL;
    struct verdict verdict;
    if (!check_sample(&strict, "unset.c", &verdict, error)) {
        return false;
    }
    const char *cure = unset_cure(verdict.unset_check.state);
    const struct task_verdict *task = verdict_first_failure(&verdict);
    return (task != NULL && task->failure.finding.kind == FINDING_UNSET_VARIABLE) ||
           fail(error, "A planted unset value was not recognised on this machine. %s",
                cure == NULL ? "" : cure);
}

static bool prove_first_pass(const struct checker *checker, struct error *error) {
    struct verdict good;
    struct verdict bad;
    if (!check_sample(checker, "good.c", &good, error) ||
        !check_sample(checker, "bad.c", &bad, error)) {
        return false;
    }
    if (good.status != STATUS_PASSED) {
        return fail(error, "A file that is known to be right failed on this machine (%s).",
                    finding_name(verdict_first_failure(&good)->failure.finding.kind));
    }
    for (size_t i = 0; i < COUNT(CAUSES); i++) {
        const struct task_verdict *task = &bad.tasks.items[i];
        if (task->passed || task->failure.cause != CAUSES[i]) {
            return fail(error, "A planted fault (%s) was not recognised on this machine.",
                        task->id);
        }
    }
    return true;
}

// Where the second pass is not installed, each verdict says so.
bool prove_machine(const struct checker *checker, struct error *error) {
    struct checker plain = *checker;
    plain.unset_rule = UNSET_OFF;
    return prove_first_pass(&plain, error) &&
           (checker->unset_rule != UNSET_FAIL || !checker->is_for_credit ||
            !checker->unset_tools.are_installed || prove_unset_pass(checker, error));
}

static struct strings resolved_secrets(struct strings paths) {
    struct strings all = STRINGS(".", getenv("HOME"));
    strings_add_all(&all, paths);
    struct strings resolved = {0};
    for (size_t i = 0; i < all.count; i++) {
        const char *path = path_resolve(all.items[i]);
        if (path != NULL) {
            APPEND(resolved, path);
        }
    }
    return resolved;
}

bool try_sandbox(struct checker *checker, enum sandbox_kind kind, struct strings hidden,
                 struct error *error) {
    struct sandbox *sandbox = allocate(sizeof *sandbox);
    struct strings tools = toolchain_folders(&checker->toolchain);
    if (checker->unset_tools.are_installed) {
        strings_add_all(&tools, toolchain_folders(&checker->unset_tools.quick.toolchain));
    }
    *sandbox = sandbox_make(kind, tools, resolved_secrets(hidden));
    checker->sandbox = sandbox;
    return prove_machine(checker, error);
}

bool choose_sandbox(struct checker *checker, const char *wanted, struct strings hidden,
                    struct error *error) {
    const struct strings names = text_split(wanted == NULL ? "bubblewrap,landlock" : wanted, ",");
    struct buffer reasons = {0};
    for (size_t i = 0; i < names.count; i++) {
        const enum sandbox_kind kind = sandbox_named(names.items[i]);
        if (kind == SANDBOX_COUNT) {
            return fail(error, "SANDBOX must be bubblewrap, landlock, user or off, not \"%s\".",
                        names.items[i]);
        }
        if (try_sandbox(checker, kind, hidden, error)) {
            return true;
        }
        buffer_printf(&reasons, "  %s: %s\n", names.items[i],
                      text_replace(error->message, "\n", " "));
    }
    checker->sandbox = NULL;
    // If the machine cannot grade at all, that is the cure to name.
    return prove_machine(checker, error) &&
           fail(error,
                "Other people's code is run only in a sandbox, and none works here.\n%s"
                "bubblewrap needs user namespaces; Landlock needs Linux 5.13 or later with "
                "Landlock enabled. On a machine that you can throw away, SANDBOX=off does without.",
                buffer_text(&reasons));
}
