// A check on a machine that is busy with other things.
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "process/children.h"
#include "process/signals.h"
#include "tests/outcomes.h"

enum {
    SPINNERS = 3,
    LIMIT_SECONDS = 1
};

// The first test uses half of the limit, and writes down how long that took by the clock.
static const char SLOW_START[] =
    "if (access(\"%s\", F_OK) != 0) {\n"
    "    struct timespec a, b; timespec_get(&a, TIME_UTC);\n"
    "    while (clock() < CLOCKS_PER_SEC / 2) { }\n"
    "    timespec_get(&b, TIME_UTC); FILE *note = fopen(\"%s\", \"w\");\n"
    "    fprintf(note, \"%%f\", b.tv_sec - a.tv_sec + (b.tv_nsec - a.tv_nsec) / 1e9); fclose(note);\n"
    "}";

// However many the machine has, this process and its children then share one.
static void keep_to_one_processor(void) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    cr_assert_eq(sched_setaffinity(0, sizeof one, &one), 0);
}

static pid_t start_spinner(void) {
    const pid_t spinner = children_fork();
    if (spinner == 0) {
        setsid(); // Linux may share the processor out by sessions, and a check has its own
        const double end = seconds_now() + PATIENCE_SECONDS;
        for (const pid_t test = getppid(); getppid() == test && seconds_now() < end;) {
        }
        _exit(0);
    }
    cr_assert_gt(spinner, 0);
    return spinner;
}

Test(load, a_test_that_is_past_the_limit_only_by_the_clock_passes) {
    struct exercise lesson = *real_lesson("compaction");
    lesson.cpu_seconds = LIMIT_SECONDS;
    struct checker *checker = real_checker("gcc");
    checker->ignores_cache = true;
    check_text(checker, &lesson, solution_of("compaction")); // builds the tests in peace
    const char *note = path_join(temporary_folder(), "seconds");
    const char *source = compaction_with(format(SLOW_START, note, note));

    keep_to_one_processor();
    pid_t spinners[SPINNERS];
    for (size_t i = 0; i < SPINNERS; i++) {
        spinners[i] = start_spinner();
    }
    const struct verdict verdict = check_text(checker, &lesson, source);
    for (size_t i = 0; i < SPINNERS; i++) {
        kill(spinners[i], SIGKILL);
        waitpid(spinners[i], NULL, 0);
    }
    cr_assert_eq(verdict.status, STATUS_PASSED, "%s", verdict_encode(&verdict));
    cr_assert_gt(strtod(read_text("", note), NULL), LIMIT_SECONDS, "The load made no difference.");
}
