// make debug: gdb, stopped in the learner's function on the failing case.
//
// The direct runner is told to run that one test in its own process. It calls
// harness_failing_case when the case begins, and only then are breakpoints
// set in the learner's functions.
#include <stdio.h>

#include "base/folder.h"
#include "base/path.h"
#include "base/pattern.h"
#include "base/scratch.h"
#include "commands/commands.h"
#include "commands/learner.h"
#include "course/tokens.h"
#include "report/layout.h"

static const char SCRIPT[] = "commands.gdb";

static const char ENDING[] = "ending.txt";

static const char CRIB[] =
    "echo \\nnext: run this line     step: go into a call     print NAME: show a value\\n\n"
    "echo list: show the code     continue: run on         quit: leave\\n\n";

static struct strings functions_to_stop_in(const struct kit *kit, const char *source,
                                           const char *task) {
    const struct strings defined = public_functions(source);
    if (strings_have(defined, task)) {
        return STRINGS(task);
    }
    struct strings functions = {0};
    for (size_t i = 0; i < defined.count; i++) {
        if (strings_have(kit->functions, defined.items[i]) ||
            text_equal(defined.items[i], "main")) {
            APPEND(functions, defined.items[i]);
        }
    }
    return functions;
}

// An assignment has no header of the course's to say which functions count. It
// stops in the learner's `main`, or under a given one in any function of theirs.
static struct strings breakpoints(const struct kit *kit, struct answer answer, const char *task) {
    const bool has_main = strings_have(sources_functions(answer.files), "main");
    struct strings places = {0};
    for (size_t i = 0; i < answer.files.count; i++) {
        const struct source *file = &answer.files.items[i];
        const struct strings functions = answer.exercise->kind == EXERCISE_ASSIGNMENT && !has_main
                                             ? public_functions(file->text)
                                             : functions_to_stop_in(kit, file->text, task);
        for (size_t j = 0; j < functions.count && !file->is_given; j++) {
            APPEND(places, format("'%s':%s", path_name(file->path), functions.items[j]));
        }
    }
    return places;
}

// The run ends inside a sanitizer or the guard. gdb stops there without a word,
// tells the failure instead, and goes back up to the learner's line.
static const char *ending_commands(const struct failure *failure) {
    static const char *const ENDS[] = {"__sanitizer::Die", "guard_end"};
    const struct place fault = failure->finding.fault;
    const char *last =
        fault.line > 0 && pattern_match("^[A-Za-z_][A-Za-z0-9_]*$", fault.function, NULL)
            ? format("echo The run cannot go on, but print and backtrace still work.\\n\n"
                     "frame function %s\n",
                     fault.function)
            : "echo The case is over.\\n\nquit\n";
    struct buffer commands = {0};
    for (size_t i = 0; i < COUNT(ENDS); i++) {
        buffer_printf(&commands, "break %s\ncommands\nsilent\ndelete\nshell cat %s\n%send\n",
                      ENDS[i], ENDING, last);
    }
    return buffer_text(&commands);
}

static const char *gdb_script(const struct workshop *workshop, struct strings variables,
                              struct strings places, const struct failure *failure) {
    // Until it reaches the learner's code, what gdb says is about the harness.
    struct buffer script = {0};
    buffer_add(
        &script,
        "set logging file /dev/null\nset logging redirect on\nset logging enabled on\nfile " DIRECT_FILE
        "\n");
    buffer_printf(&script,
                  "set startup-with-shell off\nset breakpoint pending on\nset confirm off\n"
                  "set pagination off\nhandle SIGSEGV SIGFPE SIGBUS SIGILL SIGABRT nostop noprint\n"
                  "set print thread-events off\nset print inferior-events off\n"
                  "set follow-fork-mode child\nset cwd %s\nset environment LD_PRELOAD=%s/%s\n",
                  workshop->folder, workshop->folder, LEARNER_LIBRARY);
    for (size_t i = 0; i < variables.count; i++) {
        buffer_printf(&script, "set environment %s\n", variables.items[i]);
    }
    buffer_printf(&script, "tbreak %s\nrun\n",
                  failure->case_number > 0 ? "harness_failing_case" : "catalog_run");
    for (size_t i = 0; i < places.count; i++) {
        buffer_printf(&script, "break %s\n", places.items[i]);
    }
    buffer_printf(&script, "continue\n%sset logging enabled off\nframe\n%s",
                  ending_commands(failure), CRIB);
    return buffer_text(&script);
}

// When gcc guards a function's variables it misplaces them for gdb, once the
// function has no more use for them. Only a memory error needs those guards.
static bool build_for_gdb(const struct workshop *workshop, const struct kit *kit,
                          struct sources files, const struct failure *failure,
                          struct error *error) {
    struct module module;
    struct build build;
    if (!kit_stage_learner(workshop, kit, files, &module, error)) {
        return false;
    }
    if (!workshop->toolchain->is_clang &&
        (failure->cause != CAUSE_MEMORY_ERROR || failure->finding.kind == FINDING_BAD_INDEX)) {
        strings_add_all(&module.options,
                        STRINGS("--param=asan-stack=0", "-fno-sanitize-address-use-after-scope"));
    }
    return kit_stage(workshop, kit, RUNNER_DIRECT, error) &&
           kit_build_learner(workshop, kit, &module, &build, error);
}

static bool run_gdb(const struct session *session, const struct workshop *workshop,
                    const struct standing *standing, const struct task_verdict *task,
                    struct error *error) {
    const struct exercise *exercise = standing->answer.exercise;
    const struct checker *checker = &session->checker;
    struct modules earlier;
    struct kit kit;
    if (!work_earlier_modules(checker, work_in_starter(exercise->uses), exercise, &earlier,
                              error) ||
        !kit_describe(exercise, earlier, checker->harness_key, &kit, error) ||
        !build_for_gdb(workshop, &kit, standing->answer.files, &task->failure, error)) {
        return false;
    }
    const struct strings places = breakpoints(&kit, standing->answer, task->id);
    if (places.count == 0 || task->failure.cause == CAUSE_MISSING_FUNCTION) {
        return fail(error, "There is no function of yours to stop in. `make check` says more.");
    }
    struct strings variables = trial_variables(workshop, exercise, checker->rules);
    strings_add_all(&variables,
                    STRINGS(format(ENV_DEBUG_TEST "=%s/%s", task->id, task->failure.test),
                            format(ENV_DEBUG_CASE "=%d", task->failure.case_number)));
    const char *script = gdb_script(workshop, variables, places, &task->failure);
    const struct story story = story_of_failure(&session->adviser, standing->answer, task->id,
                                                &task->failure, standing->verdict.diagnostics);
    const struct command command = {.words = STRINGS("gdb", "--quiet", "-x", SCRIPT),
                                    .folder = workshop->folder};
    struct ending ending;
    printf("The failing case is %s: %s\n\n", task->id, task->failure.title);
    return workshop_put(workshop, SCRIPT, script, error) &&
           workshop_put(workshop, ENDING,
                        format("\n%s\n", story_on_screen(&story, "✗", INK_RED, STORY_ROWS)),
                        error) &&
           process_attend(&command, &ending, error);
}

bool command_debug(struct session *session, struct error *error) {
    if (program_find("gdb") == NULL) {
        return fail(error, "gdb is not installed. `make setup` installs it.");
    }
    const struct exercise *exercise = learner_exercise(session, error);
    if (exercise == NULL) {
        return false;
    }
    const struct standing standing = learner_standing(session, exercise);
    const char *wanted = session_value(session, "TASK");
    const struct task_verdict *task = wanted != NULL ? verdict_task(&standing.verdict, wanted)
                                                     : verdict_first_failure(&standing.verdict);
    if (task == NULL || task->passed) {
        printf("%s\n", standing_screen(&session->adviser, &standing));
        return fail(error, "There is no failing test%s%s to open in gdb.", wanted ? " of " : "",
                    wanted ? wanted : "");
    }
    const char *scratch = scratch_make(error);
    if (scratch == NULL) {
        return false;
    }
    const struct workshop workshop = checker_workshop(&session->checker, scratch);
    const bool succeeded = run_gdb(session, &workshop, &standing, task, error);
    tree_remove(scratch);
    return succeeded;
}
