#include "check/unset_pass.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/unset_report.h"
#include "core/case_fields.h"
#include "process/signals.h"
#include "verdict/judge.h"
#include "verdict/unset.h"

// The first pass has held the code to the limits. Here they only have to stop a
// runaway, and the sanitizer needs more time, and two more bytes for each byte.
enum {
    ALLOWANCE = 3
};

static bool leave_out(struct unset_pass *pass, enum unset_state state, const char *name) {
    pass->check = (struct unset_check){state, name};
    return true;
}

// The tests and the earlier lessons have been compiled once already, so an
// error in them is clang's objection to code that gcc accepts.
static bool stage_kit(struct unset_pass *pass, struct error *error) {
    if (kit_stage_direct(&pass->workshop, &pass->kit, error)) {
        return true;
    }
    const struct diagnostic *first = diagnostics_first(diagnostics_parse(error->message));
    return ((first != NULL && first->is_error && first->line > 0) ||
            text_has(error->message, KIT_DOES_NOT_COMPILE)) &&
           leave_out(pass, UNSET_NOT_COMPILED, NULL);
}

bool unset_pass_begin(const struct unset_tools *tools, enum unset_rule rule,
                      const struct workshop *first, const struct kit *kit,
                      const struct module *module, struct unset_pass *pass, struct error *error) {
    *pass = (struct unset_pass){.rule = rule, .check.state = UNSET_CHECKED, .files = module->files};
    if (rule == UNSET_OFF || !tools->are_installed) {
        return leave_out(pass, rule == UNSET_OFF ? UNSET_NOT_ASKED : UNSET_NOT_INSTALLED, NULL);
    }
    pass->workshop = *first;
    pass->workshop.toolchain = &tools->toolchain;
    pass->workshop.folder = scratch_make(error);
    pass->kit = kit_for_harness(kit, tools->harness_key);
    if (pass->workshop.folder == NULL || !module_stage(&pass->workshop, module, error) ||
        !stage_kit(pass, error)) {
        return false;
    }
    if (pass->check.state != UNSET_CHECKED) {
        return true;
    }
    if (exercise_has_only_cases(kit->exercise)) {
        // The trial writes them again. Until then no learner code may find them.
        tree_remove(path_join(pass->workshop.folder, CASES_FILE));
    }
    pass->is_compiling = build_start(
        &pass->workshop, kit_learner_steps(&pass->workshop, kit, module), &pass->compiler, error);
    return pass->is_compiling;
}

void unset_pass_close(struct unset_pass *pass) {
    if (pass->is_compiling) {
        process_abandon(&pass->compiler);
    }
    if (pass->workshop.folder != NULL) {
        tree_remove(pass->workshop.folder);
    }
}

static bool finish_build(struct unset_pass *pass, struct error *error) {
    struct build build;
    pass->is_compiling = false;
    return build_finish(&pass->workshop, &pass->compiler, &build, error) &&
           (build.result == BUILD_DONE || leave_out(pass, UNSET_NOT_COMPILED, NULL));
}

static bool run_tests(struct unset_pass *pass, struct trial_rules rules,
                      const struct verdict *verdict, struct trial *trial, struct error *error) {
    struct limits limits = *pass->workshop.limits;
    struct exercise exercise = *pass->kit.exercise;
    struct workshop workshop = pass->workshop;
    limits.memory_mb *= ALLOWANCE;
    exercise.cpu_seconds *= ALLOWANCE;
    workshop.limits = &limits;
    rules.runner = RUNNER_DIRECT;
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed &&
            (task->failure.cause == CAUSE_TIMEOUT || task->failure.cause == CAUSE_LIMIT)) {
            APPEND(rules.hurried_tasks, task->id);
        }
    }
    if (trial_run(&workshop, &exercise, rules, trial, error)) {
        return trial->load_error == NULL || leave_out(pass, UNSET_NOT_COMPILED, NULL);
    }
    // The first pass has run the same code, so it is the sanitizer that cannot start.
    return trial->results.count == 0 && !signals_interrupted() &&
           leave_out(pass, UNSET_CANNOT_RUN, NULL);
}

// Of FINDING_NONE if the record shows no unset value that the learner is to blame for.
static bool find_unset(struct unset_pass *pass, const struct test_result *result,
                       struct finding *finding, struct error *error) {
    const char *unknown = NULL;
    if (!judge_machine(result, error) ||
        !unset_locate(&pass->workshop, result->report, LEARNER_LIBRARY, pass->files, finding,
                      error) ||
        (finding->kind != FINDING_NONE && finding->kind != FINDING_MISSING_RETURN &&
         !unset_unknown_function(&pass->workshop, STRINGS(LEARNER_LIBRARY, SUPPORT_LIBRARY),
                                 DIRECT_FILE, &unknown, error))) {
        return false;
    }
    if (unknown != NULL) {
        finding->kind = FINDING_NONE;
        leave_out(pass, UNSET_UNKNOWN_FUNCTION, unknown);
    }
    return true;
}

static bool judge_task(struct unset_pass *pass, const struct trial *first,
                       const struct trial *second, struct task_verdict *task,
                       struct verdict *verdict, struct error *error) {
    const struct test_result *result = trial_first_failure(second, task->id);
    struct finding finding = {0};
    if (result != NULL && !find_unset(pass, result, &finding, error)) {
        return false;
    }
    const struct unset_trials trials = {pass->rule, first, second, pass->files, &pass->check};
    unset_judge_task(&trials, finding, task, verdict);
    return true;
}

bool unset_pass_judge(struct unset_pass *pass, struct trial_rules rules, const struct trial *first,
                      struct verdict *verdict, struct error *error) {
    struct trial second = {0};
    if ((pass->is_compiling && !finish_build(pass, error)) ||
        (pass->check.state == UNSET_CHECKED && !run_tests(pass, rules, verdict, &second, error))) {
        return false;
    }
    const size_t count = pass->check.state == UNSET_CHECKED ? verdict->tasks.count : 0;
    for (size_t i = 0; i < count; i++) {
        if (!judge_task(pass, first, &second, &verdict->tasks.items[i], verdict, error)) {
            return false;
        }
    }
    verdict->unset_check = pass->check;
    // The machine may be put right, with nothing changed that the cache would see.
    verdict->may_vary = verdict->may_vary || pass->check.state == UNSET_CANNOT_RUN;
    return true;
}
