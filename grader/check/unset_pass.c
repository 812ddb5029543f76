#include "check/unset_pass.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/spares.h"
#include "check/unset_report.h"
#include "core/case_fields.h"
#include "process/signals.h"
#include "verdict/judge.h"
#include "verdict/report.h"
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
    if (kit_stage(&pass->workshop, &pass->kit, RUNNER_DIRECT, error)) {
        return true;
    }
    const struct diagnostic *first = diagnostics_first(diagnostics_parse(error->message));
    return ((first != NULL && first->is_error && first->line > 0) ||
            text_has(error->message, KIT_DOES_NOT_COMPILE)) &&
           leave_out(pass, UNSET_NOT_COMPILED, NULL);
}

// NULL if none is ready.
static struct spare *spare_compiler(const struct workshop *workshop) {
    struct spares *spares = workshop->spares;
    return spares != NULL && spare_is_ready(&spares->compiler) ? &spares->compiler : NULL;
}

static bool start_build(struct unset_pass *pass, const struct unset_compiler *compiler,
                        struct error *error) {
    pass->workshop.toolchain = &compiler->toolchain;
    struct spare *spare = spare_compiler(&pass->workshop);
    pass->workshop.folder = spare != NULL ? spare->folder : scratch_make(error);
    pass->kit = kit_for_harness(&pass->kit, compiler->harness_key);
    if (pass->workshop.folder == NULL || !module_stage(&pass->workshop, &pass->module, error) ||
        !stage_kit(pass, error)) {
        return false;
    }
    if (pass->check.state != UNSET_CHECKED) {
        return true;
    }
    if (exercise_has_only_cases(pass->kit.exercise)) {
        // The trial writes them again. Until then no learner code may find them.
        tree_remove(path_join(pass->workshop.folder, CASES_FILE));
    }
    const struct steps steps = kit_learner_steps(&pass->workshop, &pass->kit, &pass->module);
    const struct steps left = spare != NULL ? spare_compile(spare, steps) : steps;
    pass->has_head_start = left.count < steps.count;
    if (!build_start(&pass->workshop, left, &pass->compiler, error)) {
        return false;
    }
    pass->activity = UNSET_COMPILING;
    return true;
}

bool unset_pass_begin(const struct unset_tools *tools, enum unset_rule rule,
                      const struct workshop *first, const struct kit *kit,
                      const struct module *module, struct unset_pass *pass, struct error *error) {
    *pass = (struct unset_pass){
        .tools = tools, .rule = rule, .check.state = UNSET_CHECKED, .kit = *kit, .module = *module};
    if (rule == UNSET_OFF || !tools->are_installed) {
        return leave_out(pass, rule == UNSET_OFF ? UNSET_NOT_ASKED : UNSET_NOT_INSTALLED, NULL);
    }
    pass->workshop = *first;
    return start_build(pass, &tools->quick, error);
}

void unset_pass_close(struct unset_pass *pass) {
    if (pass->activity != UNSET_AT_REST) {
        process_abandon(pass->activity == UNSET_COMPILING ? &pass->compiler
                                                          : &pass->running.process);
    }
    workshop_clear_away(&pass->workshop);
    pass->activity = UNSET_AT_REST;
}

static bool start_again(struct unset_pass *pass, const struct unset_compiler *compiler,
                        struct error *error) {
    unset_pass_close(pass);
    return start_build(pass, compiler, error);
}

// Does nothing unless the pass is compiling.
static bool start_tests(struct unset_pass *pass, struct trial_rules rules, struct error *error) {
    if (pass->activity != UNSET_COMPILING) {
        return true;
    }
    struct build build;
    pass->activity = UNSET_AT_REST;
    if (!build_finish(&pass->workshop, &pass->compiler, &build, error)) {
        return false;
    }
    if (build.result != BUILD_DONE) {
        return leave_out(pass, UNSET_NOT_COMPILED, NULL);
    }
    struct limits limits = *pass->workshop.limits;
    struct exercise exercise = *pass->kit.exercise;
    struct workshop workshop = pass->workshop;
    limits.memory_mb *= ALLOWANCE;
    exercise.cpu_seconds *= ALLOWANCE;
    workshop.limits = &limits;
    rules.runner = RUNNER_DIRECT;
    if (!trial_start(&workshop, &exercise, rules, &pass->running, error)) {
        return false;
    }
    pass->activity = UNSET_RUNNING;
    return true;
}

bool unset_pass_run_ahead(struct unset_pass *pass, struct trial_rules rules, struct error *error) {
    if (rules.jobs == 1) {
        return true;
    }
    // With more, its endless loops would hold up those of the first pass.
    rules.jobs -= rules.jobs / 2;
    return start_tests(pass, rules, error);
}

static bool finish_tests(struct unset_pass *pass, struct trial_rules rules, struct trial *trial,
                         struct error *error) {
    if (!start_tests(pass, rules, error)) {
        return false;
    }
    if (pass->activity != UNSET_RUNNING) {
        return true;
    }
    pass->activity = UNSET_AT_REST;
    if (trial_finish(&pass->running, trial, error)) {
        return trial->load_error == NULL || leave_out(pass, UNSET_NOT_COMPILED, NULL);
    }
    // The first pass has run the same code, so it is the sanitizer that cannot start.
    return trial->results.count == 0 && !signals_interrupted() &&
           leave_out(pass, UNSET_CANNOT_RUN, NULL);
}

static struct strings tasks_past_a_limit(const struct verdict *verdict) {
    struct strings ids = {0};
    for (size_t i = 0; i < verdict->tasks.count; i++) {
        const struct task_verdict *task = &verdict->tasks.items[i];
        if (!task->passed &&
            (task->failure.cause == CAUSE_TIMEOUT || task->failure.cause == CAUSE_LIMIT)) {
            APPEND(ids, task->id);
        }
    }
    return ids;
}

static bool has_met_unset(const struct trial *trial) {
    for (size_t i = 0; i < trial->results.count; i++) {
        if (report_is_of_unset(trial->results.items[i]->report)) {
            return true;
        }
    }
    return false;
}

static bool run_tests(struct unset_pass *pass, struct trial_rules rules,
                      const struct verdict *verdict, struct trial *trial, struct error *error) {
    rules.hurried_tasks = tasks_past_a_limit(verdict);
    const bool is_in_no_hurry = pass->activity == UNSET_RUNNING && rules.hurried_tasks.count > 0;
    if ((is_in_no_hurry && !start_again(pass, &pass->tools->quick, error)) ||
        !finish_tests(pass, rules, trial, error)) {
        return false;
    }
    return !has_met_unset(trial) || (start_again(pass, &pass->tools->telling, error) &&
                                     finish_tests(pass, rules, trial, error));
}

static bool look_for_unknown_function(struct unset_pass *pass, struct error *error) {
    const bool has_looked = pass->has_read_symbols;
    pass->has_read_symbols = true;
    return has_looked ||
           unset_unknown_function(&pass->workshop, STRINGS(LEARNER_LIBRARY, SUPPORT_LIBRARY),
                                  DIRECT_FILE, &pass->unknown_function, error);
}

// Of FINDING_NONE if the record shows no unset value that the learner is to blame for.
static bool find_unset(struct unset_pass *pass, const struct test_result *result,
                       struct finding *finding, struct error *error) {
    if (!judge_machine(result, error) ||
        !unset_locate(&pass->workshop, result->report, LEARNER_LIBRARY, pass->module.files, finding,
                      error)) {
        return false;
    }
    if (finding->kind == FINDING_NONE || finding->kind == FINDING_MISSING_RETURN) {
        return true;
    }
    if (!look_for_unknown_function(pass, error)) {
        return false;
    }
    if (pass->unknown_function != NULL) {
        finding->kind = FINDING_NONE;
        leave_out(pass, UNSET_UNKNOWN_FUNCTION, pass->unknown_function);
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
    const struct unset_trials trials = {pass->rule, first, second, pass->module.files,
                                        &pass->check};
    unset_judge_task(&trials, finding, task, verdict);
    return true;
}

bool unset_pass_judge(struct unset_pass *pass, struct trial_rules rules, const struct trial *first,
                      struct verdict *verdict, struct error *error) {
    struct trial second = {0};
    if (!run_tests(pass, rules, verdict, &second, error)) {
        return false;
    }
    const size_t count = pass->check.state == UNSET_CHECKED ? verdict->tasks.count : 0;
    for (size_t i = 0; i < count; i++) {
        struct task_verdict *task = &verdict->tasks.items[i];
        const bool was_run = rules.only_task == NULL || text_equal(task->id, rules.only_task);
        if (was_run && !judge_task(pass, first, &second, task, verdict, error)) {
            return false;
        }
    }
    verdict->unset_check = pass->check;
    // The machine may be put right, with nothing changed that the cache would see.
    verdict->may_vary = verdict->may_vary || pass->check.state == UNSET_CANNOT_RUN;
    return true;
}
