// The grader's own leaks. The leak check at the end of every test misses most of
// them: a region's blocks are always reachable, and so is whatever they point to.
// Here the work is done in a region, which is released before the check.
#include <fcntl.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>
#include <unistd.h>

#include "check/cache.h"
#include "commands/commands.h"
#include "process/jobs.h"
#include "process/signals.h"
#include "tests/outcomes.h"

struct chore {
    bool (*run)(struct error *error);
    const char *copy; // where it runs
};

static size_t open_descriptors(void) {
    return folder_names("/proc/self/fd").count;
}

static const char *do_and_inspect(size_t index, void *context) {
    (void)index;
    const struct chore *chore = context;
    const size_t descriptors = open_descriptors();
    const struct region region = region_open();
    struct error error = {0};
    if (chdir(chore->copy) != 0 || !chore->run(&error)) {
        return format("it failed: %s", error.message);
    }
    region_release(region);
    if (open_descriptors() > descriptors) {
        return "a descriptor";
    }
    return __lsan_do_recoverable_leak_check() != 0 ? "memory" : "nothing";
}

// In a job, so that what it prints and what it leaks stay out of the test itself.
static const char *quietly(size_t index, void *context) {
    const int log = creat(path_join(((struct chore *)context)->copy, "log"), S_IRWXU);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    return do_and_inspect(index, context);
}

static void assert_leaks(const char *expected, struct chore chore) {
    setenv("COURSE_CACHE", cache_folder(), 1);
    signals_install();
    struct job job;
    MUST(job_start(&job, quietly, 0, &chore, &error));
    const char *leaked = NULL;
    while (!job_collect(&job, &leaked)) {
        signals_await_child();
    }
    cr_assert(leaked != NULL && text_equal(leaked, expected), "It leaked %s:\n%.6000s", leaked,
              read_text(chore.copy, "log"));
}

static bool keep_json_in_a_region(struct error *error) {
    (void)error;
    LIST(json_t *) values = {0};
    while (values.count < FULL_MARKS) { // many, since a register may still point to the last
        APPEND(values, json_object());
    }
    return true;
}

static bool leave_a_file_open(struct error *error) {
    return open("/dev/null", O_RDONLY) >= 0 || fail_errno(error, "open", "/dev/null");
}

Test(leaks, planted_ones_are_found) {
    assert_leaks("memory", (struct chore){keep_json_in_a_region, temporary_folder()});
    assert_leaks("a descriptor", (struct chore){leave_a_file_open, temporary_folder()});
}

static bool obey(command_function *command, struct strings variables, struct error *error) {
    struct session session = {.variables = variables};
    return session_open(&session, error) && session_open_tools(&session, error) &&
           (command(&session, error) || error->message == NULL);
}

// From a zip and a roster to every report, and again, with the old results to compare.
static bool grade_a_class(struct error *error) {
    const struct strings variables = STRINGS("LESSONS=24", "SANDBOX=off");
    if (!obey(command_demo, variables, error)) {
        return false;
    }
    return obey(command_demo, variables, error);
}

static bool study(struct error *error) {
    command_function *const commands[] = {command_check, command_hint, command_progress,
                                          command_read, command_submit};
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (!obey(commands[i], STRINGS("LESSON=24"), error)) {
            return false;
        }
    }
    return true;
}

Test(leaks, grading_a_class_leaves_nothing_behind) {
    assert_leaks("nothing", (struct chore){grade_a_class, copy_course("24")});
}

Test(leaks, a_learners_commands_leave_nothing_behind) {
    const char *copy = copy_course("24");
    // No cache has this file, so it is really checked.
    write_text(copy, COMPACTION, compaction_with(format("values[count] = 0; // %s\n", copy)));
    assert_leaks("nothing", (struct chore){study, copy});
}
