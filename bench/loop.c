// The learner's loop, as shares of the baseline. Each round times the baseline
// and the command side by side, so that a change in the machine's load hits both.
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "check/checker.h"
#include "measure.h"
#include "process/signals.h"
#include "tests/pseudo_terminal.h"

enum {
    ROUNDS = 15,
    WATCH_ROUNDS = 3,
    PAUSE_MS = 300, // between a verdict and the next save: less than any edit takes
    IDLE_SECONDS = 5,
    MILLISECONDS = 1000
};

#define KNIGHT_JUMP "starter/23-knight-jump/knight_jump.c"

Test(loop, check) {
    const char *copy = bench_course("23");
    const char *solution = solution_of("knight-jump");
    const char *crashing =
        replaced(solution, "    switch (jump) {", "    x[-9] = 0;\n    switch (jump) {");
    const struct command check = make_command(copy, STRINGS("check", "LESSON=knight-jump"));
    solve(copy, "23");
    timed(check, 0); // builds the lesson's tests

    struct samples baseline = {0};
    struct samples fresh = {0};
    struct samples cached = {0};
    struct samples crashed = {0};
    for (int round = 0; round < ROUNDS; round++) {
        APPEND(baseline, baseline_seconds());
        write_text(copy, KNIGHT_JUMP, edited(solution));
        APPEND(fresh, timed(check, 0));
        APPEND(cached, timed(check, 0));
        write_text(copy, KNIGHT_JUMP, edited(crashing));
        APPEND(crashed, timed(check, 2));
    }
    const double unit = median(baseline);
    printf("The baseline takes %.3f s.\n", unit);
    report("make check, after an edit", median(fresh) / unit, "baselines", 0.20);
    report("make check, of a file already checked", median(cached) / unit, "baselines", 0.05);
    report("make check, of a file that crashes", median(crashed) / unit, "baselines", 0.30);
}

static double save_to_verdict(struct terminal *terminal, const char *copy,
                              const struct exercise *lesson) {
    const char *source = edited(solution_of(lesson->id));
    usleep(PAUSE_MS * MILLISECONDS);
    const double saved = seconds_now();
    write_text(copy, exercise_starter_path(lesson), source);
    await(terminal, "checking");
    await(terminal, "Passed");
    return seconds_now() - saved;
}

Test(loop, watch) {
    const char *copy = bench_course("0-99");
    timed(make_command(copy, STRINGS("grade", "FROM=solutions")), 0);
    struct terminal terminal = start_watching(copy);
    await(&terminal, "tasks");

    const struct exercises lessons = real_course()->lessons;
    struct samples baseline = {0};
    struct samples typical = {0};
    double slowest = 0;
    const struct exercise *slowest_lesson = lessons.items[0];
    for (size_t i = 0; i < lessons.count; i++) {
        struct samples rounds = {0};
        for (int round = 0; round < WATCH_ROUNDS; round++) {
            APPEND(rounds, save_to_verdict(&terminal, copy, lessons.items[i]));
        }
        APPEND(baseline, baseline_seconds());
        APPEND(typical, median(rounds));
        if (median(rounds) > slowest) {
            slowest = median(rounds);
            slowest_lesson = lessons.items[i];
        }
    }
    press(&terminal, 'q');
    waitpid(terminal.watcher, NULL, 0);
    report("make watch, save to verdict, the median lesson", median(typical) / median(baseline),
           "baselines", 0.15);
    report(format("the slowest lesson (%s)", slowest_lesson->id), slowest, "s", 2);
}

static double processor_seconds(pid_t process) {
    clockid_t clock = 0;
    struct timespec used = {0};
    cr_assert(clock_getcpuclockid(process, &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

Test(loop, idle_watch) {
    struct terminal terminal = start_watching(bench_course("0-99"));
    await(&terminal, "tasks");
    const double before = processor_seconds(terminal.watcher);
    sleep(IDLE_SECONDS);
    const double share = (processor_seconds(terminal.watcher) - before) / IDLE_SECONDS;
    press(&terminal, 'q');
    waitpid(terminal.watcher, NULL, 0);
    report("make watch, idle", 100 * share, "% of a core", 1);
}

// The largest share of any limit that one of a solution's tests uses.
static double share_of_limits(const struct checker *checker, const struct exercise *lesson) {
    const struct workshop workshop = checker_workshop(checker, temporary_folder());
    struct modules earlier;
    struct kit kit;
    struct build build;
    struct trial trial;
    struct trial_rules rules = checker->rules;
    rules.runner = RUNNER_DIRECT;
    MUST(work_earlier_modules(checker, (struct work){0}, lesson, &earlier, &error) &&
         kit_describe(lesson, earlier, checker->harness_key, &kit, &error) &&
         check_prepare(&workshop, &kit,
                       sources_of(exercise_starter_path(lesson), solution_of(lesson->id)), &build,
                       &error) &&
         trial_run(&workshop, lesson, rules, &trial, &error));
    const struct limits *limits = workshop.limits;
    double most = 0;
    for (size_t i = 0; i < trial.results.count; i++) {
        const struct usage usage = trial.results.items[i]->record.usage;
        const double shares[] = {(double)usage.cpu_ms / MILLISECONDS / lesson->cpu_seconds,
                                 (double)usage.heap_bytes / MEGABYTE / limits->memory_mb,
                                 (double)usage.output_bytes / MEGABYTE / limits->output_mb,
                                 (double)usage.file_bytes / MEGABYTE / limits->files_mb};
        for (size_t j = 0; j < COUNT(shares); j++) {
            most = shares[j] > most ? shares[j] : most;
        }
    }
    return most;
}

Test(loop, limits) {
    const struct checker *checker = real_checker(real_course()->compiler);
    const struct exercises lessons = real_course()->lessons;
    double most = 0;
    const struct exercise *greediest = lessons.items[0];
    for (size_t i = 0; i < lessons.count; i++) {
        const double share = share_of_limits(checker, lessons.items[i]);
        greediest = share > most ? lessons.items[i] : greediest;
        most = share > most ? share : most;
    }
    report(format("the most used of any limit (%s)", greediest->id), most, "of it", 0.2);
}
