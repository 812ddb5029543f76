#include "check/agreement.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "verdict/judge.h"

// A run that meets a limit of time or room may get to a different case first,
// and evidence may hold an address.
static const char *ending_of(const struct task_verdict *task) {
    const struct failure *failure = &task->failure;
    if (task->passed) {
        return "passes";
    }
    const char *ending = format("fails %s as %s", failure->test, cause_name(failure->cause));
    if (failure->cause == CAUSE_TIMEOUT || failure->cause == CAUSE_LIMIT) {
        return ending;
    }
    return format("%s (%s), in case %d", ending, finding_name(failure->finding.kind),
                  failure->case_number);
}

static const char *names_on_roll(const struct trial *trial) {
    struct strings names = {0};
    for (size_t i = 0; i < trial->roll.count; i++) {
        APPEND(names, format("%s/%s", trial->roll.items[i].task, trial->roll.items[i].test));
    }
    return strings_join(names, " ");
}

static bool compare(const char *what, const char *graded, const char *direct, struct error *error) {
    return text_equal(graded, direct) ||
           fail(error, "The two runners disagree about %s.\nCriterion's: %s\nThe direct one: %s",
                what, graded, direct);
}

static bool judge_directly(const struct workshop *first, const struct kit *kit,
                           struct trial_rules rules, struct trial *trial, struct verdict *verdict,
                           struct error *error) {
    struct workshop second = *first;
    second.folder = scratch_make(error);
    if (second.folder == NULL) {
        return false;
    }
    rules.runner = RUNNER_DIRECT;
    const bool was_judged =
        kit_stage(&second, kit, RUNNER_DIRECT, error) &&
        workshop_borrow(&second, path_join(first->folder, LEARNER_LIBRARY), error) &&
        trial_run(&second, kit->exercise, rules, trial, error) &&
        judge_trial(kit->exercise, trial, verdict, error);
    tree_remove(second.folder);
    return was_judged || fail(error, "On the direct runner: %s", error->message);
}

bool runners_agree(const struct workshop *workshop, const struct kit *kit, struct trial_rules rules,
                   const struct trial *trial, const struct verdict *verdict, struct error *error) {
    struct trial direct_trial;
    struct verdict direct = {0};
    if (!judge_directly(workshop, kit, rules, &direct_trial, &direct, error) ||
        !compare("the roll", names_on_roll(trial), names_on_roll(&direct_trial), error)) {
        return false;
    }
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        if (!compare(task->id, ending_of(task), ending_of(&direct.tasks.items[i]), error)) {
            return false;
        }
    }
    return true;
}
