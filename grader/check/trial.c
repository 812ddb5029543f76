#include "check/trial.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/random.h>

#include "base/file.h"
#include "check/case_file.h"
#include "check/sanitizers.h"
#include "core/case_fields.h"
#include "verdict/report.h"

enum {
    LONGEST_REPORT = 64 * 1024,
    MOST_RECORDS = 100000,
    // The guard stops a test at its limit of processes. This many more keep
    // the kernel's count, which includes the harness's threads, behind it.
    SPARE_TASKS = 64,
    GRACE_SECONDS = 5, // as in the guard
    ROLL_WORDS = 4,
};

struct strings trial_variables(const struct workshop *workshop, const struct exercise *exercise,
                               struct trial_rules rules) {
    const struct limits *limits = workshop->limits;
    struct strings variables = sanitizer_variables(
        format("leak_check_at_exit=0:max_allocation_size_mb=%d:hard_rss_limit_mb=%d",
               limits->memory_mb, 2 * limits->memory_mb));
    strings_add_all(
        &variables,
        STRINGS(format(ENV_SCRATCH "=%s", workshop->folder), format(ENV_SEED "=%d", rules.seed),
                format(ENV_JOBS "=%d", rules.jobs),
                format(ENV_CPU_SECONDS "=%d", exercise->cpu_seconds),
                format(ENV_WALL_SECONDS "=%d", exercise->cpu_seconds * limits->wall_factor),
                format(ENV_MEMORY_MB "=%d", limits->memory_mb),
                format(ENV_OUTPUT_MB "=%d", limits->output_mb),
                format(ENV_FILES_MB "=%d", limits->files_mb),
                format(ENV_PROCESSES "=%d", limits->processes)));
    if (rules.hurried_tasks.count > 0) {
        APPEND(variables, format(ENV_HURRIED "= %s ", strings_join(rules.hurried_tasks, " ")));
    }
    if (rules.only_task != NULL) {
        APPEND(variables, format(ENV_ONLY_TASK "=%s", rules.only_task));
    }
    if (rules.stops_at_first_failure) {
        APPEND(variables, ENV_FAIL_FAST "=1");
    }
    if (workshop->sandbox != NULL) {
        const int own = (int)exercise->tasks.count * limits->processes + SPARE_TASKS;
        APPEND(variables,
               format(ENV_TASK_CEILING "=%d", sandbox_tasks_in_use(workshop->sandbox) + own));
    }
    return variables;
}

static void terminate_strings(struct test_record *record) {
#define TERMINATE(field) (record->field[sizeof record->field - 1] = '\0')
    TERMINATE(token);
    TERMINATE(file);
    TERMINATE(task);
    TERMINATE(test);
    TERMINATE(title);
    TERMINATE(shown);
    TERMINATE(tip);
    TERMINATE(evidence);
    TERMINATE(stop.name);
    TERMINATE(printed);
#undef TERMINATE
}

static void read_results(const char *folder, struct trial *trial) {
    for (int number = 0; number < MOST_RECORDS; number++) {
        struct test_result *result = allocate(sizeof *result);
        struct bytes contents;
        if (!file_read_untrusted(path_join(folder, format(RECORD_FILE, number)),
                                 sizeof result->record, &contents)) {
            return;
        }
        memcpy(&result->record, contents.data, contents.size);
        terminate_strings(&result->record);
        const char *report = path_join(folder, format(REPORT_FILE, number));
        result->report =
            file_read_untrusted(report, LONGEST_REPORT, &contents) ? contents.data : "";
        result->errors =
            file_tail_untrusted(path_join(folder, format(ERRORS_FILE, number)), RECORD_LINE_SIZE);
        APPEND(trial->results, result);
    }
}

static bool read_roll(const char *folder, struct trial *trial) {
    struct bytes contents;
    if (!file_read_untrusted(path_join(folder, ROLL_FILE), MEGABYTE, &contents)) {
        return false;
    }
    const struct strings lines = text_lines(contents.data);
    for (size_t i = 0; i < lines.count; i++) {
        const struct strings words = text_split(lines.items[i], " ");
        if (words.count != ROLL_WORDS) {
            return false;
        }
        struct roll_entry entry = {words.items[0], words.items[1], text_equal(words.items[2], "1"),
                                   0};
        text_to_int(words.items[3], 0, NSIG, &entry.signal);
        APPEND(trial->roll, entry);
    }
    return true;
}

// A library that needs a variable, or a function's address, that exists
// nowhere cannot even be loaded, and Criterion gives up without a word. Asked
// like this, the loader names the symbol and runs nothing.
static bool ask_loader(struct command command, struct trial *trial, struct error *error) {
    command.variables = STRINGS("LD_TRACE_LOADED_OBJECTS=1", "LD_WARN=1",
                                format("LD_PRELOAD=%s/" LEARNER_LIBRARY, command.folder));
    struct ending ending;

    if (!process_run(&command, &ending, error)) {
        return false;
    }
    const char *symbol = report_undefined_symbol(format("%s%s", ending.output, ending.errors));
    trial->load_error = symbol == NULL ? NULL : format("undefined symbol: %s", symbol);
    return true;
}

// Criterion loads the learner's library into its workers only. The direct
// runner starts with it, and `env` keeps it out of the sandbox's own program.
static struct strings runner_words(const struct workshop *workshop, const struct exercise *exercise,
                                   enum runner runner) {
    if (runner == RUNNER_CRITERION || exercise_has_only_cases(exercise)) {
        return STRINGS(path_join(workshop->folder, runner_file(runner)));
    }
    return STRINGS("env", format("LD_PRELOAD=%s/" LEARNER_LIBRARY, workshop->folder),
                   "./" DIRECT_FILE);
}

bool trial_command(const struct workshop *workshop, const struct exercise *exercise,
                   struct trial_rules rules, struct command *command, struct error *error) {
    // Each test has clocks of its own, and a task ends at its first failure.
    // This deadline is for a runner that has itself got stuck.
    const int test_seconds = exercise->cpu_seconds * workshop->limits->wall_factor;
    *command = (struct command){
        .words = runner_words(workshop, exercise, rules.runner),
        .variables = trial_variables(workshop, exercise, rules),
        .folder = workshop->folder,
        .sandbox = workshop->sandbox,
        .wall_seconds = (test_seconds + GRACE_SECONDS) *
                        (int)(exercise->tasks.count + exercise->cases.count + 1),
        .file_mb = workshop->limits->files_mb,
    };
    if (!exercise_has_only_cases(exercise)) {
        return true;
    }
    APPEND(command->variables, ENV_ONLY_CASES "=1");
    return is_file(path_join(workshop->folder, CASES_FILE)) ||
           case_file_stage(workshop, exercise, error);
}

bool trial_start(const struct workshop *workshop, const struct exercise *exercise,
                 struct trial_rules rules, struct running_trial *running, struct error *error) {
    uint64_t secret = 0;
    if (getrandom(&secret, sizeof secret, 0) != sizeof secret) {
        return fail_errno(error, "draw", "a random number");
    }
    *running = (struct running_trial){
        .trial = {.token = format("%016" PRIx64, secret), .memory_mb = workshop->limits->memory_mb},
        .rules = rules};
    if (!trial_command(workshop, exercise, rules, &running->command, error)) {
        return false;
    }
    APPEND(running->command.variables, format(ENV_TOKEN "=%s", running->trial.token));
    return process_start(&running->command, &running->process, error);
}

bool trial_finish(struct running_trial *running, struct trial *trial, struct error *error) {
    const struct trial_rules rules = running->rules;
    struct command command = running->command;
    struct ending ending;
    *trial = running->trial;
    if (!process_finish(&running->process, &ending, error)) {
        return false;
    }
    trial->errors = ending.errors;
    trial->seconds = ending.seconds;
    read_results(command.folder, trial);
    command.words = STRINGS(path_join(command.folder, runner_file(rules.runner)));
    if (trial->results.count == 0 && !ask_loader(command, trial, error)) {
        return false;
    }
    // When a runner stops at a failure, it leaves with status 1 and no roll.
    if (trial->load_error != NULL || (ending.status == 0 && read_roll(command.folder, trial)) ||
        (ending.status == 1 && rules.stops_at_first_failure)) {
        return true;
    }
    if (ending.status == STATUS_NO_PROCESS) {
        return fail(error, "The machine would not start a process for a test. Close other "
                           "programs, raise `ulimit -u`, or try JOBS=1.");
    }
    const char *cure = report_machine_fault(ending.errors);
    if (cure != NULL) {
        return fail(error, "%s", cure);
    }
    return fail(error, "The tests did not run to their end (%s). %s",
                ending.ran_out_of_time ? "they got stuck"
                : ending.signal != 0   ? strsignal(ending.signal)
                                       : format("status %d", ending.status),
                text_trim(ending.errors));
}

bool trial_run(const struct workshop *workshop, const struct exercise *exercise,
               struct trial_rules rules, struct trial *trial, struct error *error) {
    struct running_trial running;
    return trial_start(workshop, exercise, rules, &running, error) &&
           trial_finish(&running, trial, error);
}
