#include "check/checker.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/agreement.h"
#include "check/cache.h"
#include "check/case_file.h"
#include "check/disk.h"
#include "check/locate.h"
#include "check/module.h"
#include "check/preparation.h"
#include "check/replay.h"
#include "check/style.h"
#include "check/style_cache.h"
#include "check/unset_pass.h"
#include "course/project.h"
#include "verdict/judge.h"
#include "verdict/linking.h"
#include "verdict/own_main.h"
#include "verdict/rules.h"

static const char VERDICTS[] = "verdicts";

bool checker_open(const struct course *course, const char *compiler, int seed,
                  struct checker *checker, struct error *error) {
    *checker = (struct checker){.course = course, .rules = {.seed = seed, .jobs = 1}};
    if (!toolchain_find(compiler, &checker->toolchain, error)) {
        return false;
    }
    checker->harness_key = harness_key(&checker->toolchain);
    checker->unset_rule = course->unset_values;
    return unset_tools_find(&checker->toolchain, &checker->unset_tools, error);
}

struct workshop checker_workshop(const struct checker *checker, const char *folder) {
    return (struct workshop){&checker->toolchain, &checker->course->limits, checker->sandbox,
                             folder, checker->spares};
}

void checker_start_spares(struct checker *checker, struct spares *spares) {
    const struct workshop workshop = checker_workshop(checker, NULL);
    if (checker->unset_rule != UNSET_OFF && checker->unset_tools.are_installed) {
        spare_start(&spares->compiler, workshop,
                    spare_compiler_words(checker->unset_tools.quick.toolchain.compiler));
    }
    spare_start(&spares->formatter, workshop, style_words(&checker->toolchain));
    checker->spares = spares;
}

static bool stage(const struct workshop *workshop, const struct kit *kit, struct sources files,
                  struct module *module, struct error *error) {
    return kit_stage_learner(workshop, kit, files, module, error) &&
           workshop_copy(workshop, STRINGS(STYLE_FILE), error);
}

bool check_prepare(const struct workshop *workshop, const struct kit *kit, struct sources files,
                   struct build *build, struct error *error) {
    struct module module;
    return stage(workshop, kit, files, &module, error) &&
           kit_stage(workshop, kit, RUNNER_DIRECT, error) &&
           kit_build_learner(workshop, kit, &module, build, error);
}

// The compiler takes longest, so it starts first. clang-format runs beside it,
// and is done before any learner code starts. For a verdict that is only a
// status, there is neither style nor a second pass.
static bool build_for_both_passes(const struct checker *checker, const struct workshop *workshop,
                                  const struct kit *kit, const struct module *module,
                                  struct unset_pass *second, struct build *build,
                                  bool *is_formatted, struct error *error) {
    const bool is_brief = checker->rules.stops_at_first_failure;
    const struct sources styled =
        is_brief || checker->skips_style ? (struct sources){0} : module->files;
    struct process compiler;
    struct style_check style;
    if (!build_start(workshop, kit_learner_steps(workshop, kit, module), &compiler, error)) {
        return false;
    }
    if (!style_check_start(workshop, styled, checker->ignores_cache, &style, error)) {
        process_abandon(&compiler);
        return false;
    }
    const bool has_begun =
        unset_pass_begin(&checker->unset_tools, is_brief ? UNSET_OFF : checker->unset_rule,
                         workshop, kit, module, second, error);
    const bool is_under_way =
        style_check_finish(workshop, &style, is_formatted, error) && has_begun &&
        (!second->has_head_start || unset_pass_run_ahead(second, checker->rules, error));
    return build_finish(workshop, &compiler, build, error) && is_under_way;
}

static void note_failed_build(const struct build *build, struct verdict *verdict) {
    if (build->result == BUILD_PAST_LIMIT) {
        verdict->status = STATUS_REJECTED;
        verdict->message = build->limit;
    } else {
        verdict->status = STATUS_COMPILE_ERROR;
        verdict->message = diagnostics_first(build->diagnostics)->message;
    }
}

// The two runners are compared on every task.
static struct trial_rules first_pass_rules(const struct checker *checker) {
    struct trial_rules rules = checker->rules;
    rules.only_task = checker->compares_runners ? NULL : rules.only_task;
    return rules;
}

static struct exercise part_to_judge(const struct exercise *exercise, const char *only_task) {
    struct exercise part = *exercise;
    for (size_t i = 0; i < exercise->tasks.count && only_task != NULL; i++) {
        if (text_equal(exercise->tasks.items[i].id, only_task)) {
            part.tasks.items = &exercise->tasks.items[i];
            part.tasks.count = 1;
        }
    }
    return part;
}

static bool run_both_passes(const struct checker *checker, const struct workshop *workshop,
                            const struct kit *kit, struct unset_pass *second, struct trial *trial,
                            struct error *error) {
    struct running_trial first;
    if (!trial_start(workshop, kit->exercise, first_pass_rules(checker), &first, error)) {
        return false;
    }
    if (!unset_pass_run_ahead(second, checker->rules, error)) {
        process_abandon(&first.process);
        return false;
    }
    return trial_finish(&first, trial, error);
}

static bool examine(const struct checker *checker, const struct workshop *workshop,
                    const struct kit *kit, struct sources files, struct unset_pass *second,
                    struct verdict *verdict, struct error *error) {
    struct module module;
    struct build build;
    if (!stage(workshop, kit, files, &module, error) ||
        !kit_stage(workshop, kit, checker->rules.runner, error) ||
        !build_for_both_passes(checker, workshop, kit, &module, second, &build,
                               &verdict->is_formatted, error)) {
        return false;
    }
    if (!checker->rules.stops_at_first_failure) {
        module_try_repairs(workshop, &module, &build);
    }
    verdict->diagnostics = build.diagnostics;
    if (build.result != BUILD_DONE) {
        note_failed_build(&build, verdict);
        return true;
    }

    struct trial trial;
    if (!run_both_passes(checker, workshop, kit, second, &trial, error)) {
        return false;
    }
    if (trial.load_error != NULL) {
        verdict->status = STATUS_COMPILE_ERROR; // as a linker would have it
        verdict->message = trial.load_error;
        APPEND(verdict->diagnostics, diagnostic_of(trial.load_error));
        return true;
    }
    const struct trial_rules rules = first_pass_rules(checker);
    const struct exercise judged = part_to_judge(kit->exercise, rules.only_task);
    if (rules.stops_at_first_failure) {
        return judge_briefly(&judged, &trial, verdict, error);
    }
    return judge_trial(&judged, &trial, verdict, error) &&
           (!checker->compares_runners ||
            runners_agree(workshop, kit, rules, &trial, verdict, error)) &&
           locate_failures(workshop, &trial, files, verdict, error) &&
           unset_pass_judge(second, checker->rules, &trial, verdict, error) &&
           (verdict->status != STATUS_FAILED || verdict->unset_check.state == UNSET_CHECKED ||
            module_find_unset(workshop, &module, &verdict->diagnostics, error));
}

static struct verdict check_afresh(const struct checker *checker, const struct kit *kit,
                                   struct sources files) {
    struct error error;
    const char *scratch = scratch_make(&error);
    if (scratch == NULL) {
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    // A case starts the learner's program afresh, so Criterion would only add a
    // process. The direct runner then loads none of their code.
    struct checker fitted = *checker;
    if (exercise_has_only_cases(kit->exercise)) {
        fitted.rules.runner = RUNNER_DIRECT;
        fitted.compares_runners = false;
    }
    const struct workshop workshop = checker_workshop(checker, scratch);
    struct verdict verdict = {0};
    struct unset_pass second = {0};
    if (!examine(&fitted, &workshop, kit, files, &second, &verdict, &error)) {
        verdict = verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    unset_pass_close(&second);
    if (verdict.status != STATUS_PASSED && !disk_is_fit(&workshop, &error)) {
        verdict = verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    judge_linking(kit->exercise, with_given(kit->exercise, files), &verdict);
    workshop_clear_away(&workshop);
    if (!checker->rules.stops_at_first_failure && !checker->skips_values) {
        replay_for_values((struct checked_work){workshop, kit, files, checker->rules}, &verdict);
    }
    return verdict;
}

// Points and weights are left out: they make the score, not the verdict.
static const char *verdict_key(const struct checker *checker, const struct kit *kit,
                               struct sources files) {
    const struct limits *limits = &checker->course->limits;
    struct digest digest = digest_begin(kit->key);
    digest_add_sources(&digest, with_given(kit->exercise, files));
    digest_add_bytes(&digest, case_file_contents(kit->exercise));
    digest_add_all(&digest, STRINGS(kit->exercise->standard));
    digest_add_all(&digest, exercise_task_ids(kit->exercise));
    digest_add_files(&digest, STRINGS(STYLE_FILE));
    digest_add_bytes(&digest, (struct bytes){(const char *)limits, sizeof *limits});
    digest_add(&digest, format("%d %d %d %d %d %d", kit->exercise->cpu_seconds, checker->rules.seed,
                               checker->rules.stops_at_first_failure, checker->compares_runners,
                               checker->skips_style, checker->skips_values));
    digest_add(&digest, checker->rules.only_task == NULL ? "" : checker->rules.only_task);
    digest_add(&digest,
               format("%d %s", checker->unset_rule, checker->unset_tools.quick.toolchain.identity));
    digest_add(&digest, checker->sandbox == NULL ? "" : sandbox_name(checker->sandbox->kind));
    return digest_end(&digest);
}

static bool is_too_large(const struct checker *checker, const char *text) {
    return strlen(text) > (size_t)checker->course->limits.source_mb * MEGABYTE;
}

void check_style_ahead(const struct checker *checker, struct strings sources) {
    struct strings allowed = {0};
    for (size_t i = 0; i < sources.count; i++) {
        if (!is_too_large(checker, sources.items[i])) {
            APPEND(allowed, sources.items[i]);
        }
    }
    struct error ignored;
    const char *scratch = scratch_make(&ignored);
    if (scratch != NULL) {
        const struct workshop workshop = checker_workshop(checker, scratch);
        style_survey(&workshop, allowed);
        tree_remove(scratch);
    }
}

static struct verdict check_with_cache(const struct checker *checker, const struct kit *kit,
                                       struct sources files) {
    if (checker->ignores_cache) {
        return check_afresh(checker, kit, files);
    }
    const char *key = verdict_key(checker, kit, files);
    struct verdict verdict = verdict_decode(cache_read(VERDICTS, key));
    if (verdict.status == STATUS_GRADER_ERROR) {
        verdict = check_afresh(checker, kit, files);
        if (verdict.status != STATUS_GRADER_ERROR && !verdict.may_vary) {
            cache_write(VERDICTS, key, verdict_encode(&verdict));
        }
    }
    return verdict;
}

static struct verdict if_complete(const struct checker *checker, struct verdict verdict) {
    const char *cure = unset_cure(verdict.unset_check.state);
    if (cure == NULL || !checker->is_for_credit || checker->unset_rule != UNSET_FAIL) {
        return verdict;
    }
    return verdict_of(
        STATUS_GRADER_ERROR,
        format("This machine cannot check for values that were never set. %s To grade "
               "without that check, put unset_values = off in course.ini.",
               cure));
}

struct verdict check_files(const struct checker *checker, const struct exercise *exercise,
                           struct sources files, struct modules earlier) {
    for (size_t i = 0; i < files.count; i++) {
        if (is_too_large(checker, files.items[i].text)) {
            return verdict_of(STATUS_REJECTED, format("The file is larger than the limit of %d MB.",
                                                      checker->course->limits.source_mb));
        }
    }
    if (files.count > MOST_PROJECT_FILES) {
        return verdict_of(
            STATUS_REJECTED,
            format("There are more C files and headers than the limit of %d.", MOST_PROJECT_FILES));
    }
    struct error error;
    struct kit kit;
    if (!kit_describe(exercise, earlier, checker->harness_key, &kit, &error)) {
        return verdict_of(STATUS_GRADER_ERROR, error.message);
    }
    struct verdict verdict = check_with_cache(checker, &kit, files);
    const struct sources rest = verdict.status == STATUS_COMPILE_ERROR
                                    ? without_spare_main(exercise, files)
                                    : (struct sources){0};
    if (rest.count > 0) {
        verdict = verdict_without_main(verdict, check_with_cache(checker, &kit, rest));
    }
    judge_rules(exercise, files, &verdict);
    return if_complete(checker, verdict);
}
