#include "measure.h"

#include <stdio.h>
#include <stdlib.h>

#include "process/signals.h"

static int compare_doubles(const void *left, const void *right) {
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

double median(struct samples samples) {
    qsort(samples.items, samples.count, sizeof samples.items[0], compare_doubles);
    return (samples.items[(samples.count - 1) / 2] + samples.items[samples.count / 2]) / 2;
}

double timed(struct command command, int status) {
    const struct ending ending = run(command);
    cr_assert_eq(ending.status, status, "%.2000s", ending.output);
    return ending.seconds;
}

double baseline_seconds(void) {
    const char *script = getenv("BASELINE");
    const struct command command = {
        .words = STRINGS("sh", text_is_empty(script) ? "bench/usual_way.sh" : script),
        .wall_seconds = 10,
    };
    // Plain Criterion under the sanitizers hangs now and then (see fork_safety.c).
    const struct ending first = run(command);
    return first.status == 0 ? first.seconds : timed(command, 0);
}

const char *bench_course(const char *lessons) {
    const char *copy = copy_course(lessons);
    MUST(file_copy("build/course", path_join(copy, "build/course"), &error));
    setenv("COURSE_CACHE", path_join(copy, "build/cache"), 1);
    return copy;
}

struct command make_command(const char *copy, struct strings words) {
    struct command command = course_command(copy, (struct strings){0});
    command.words = STRINGS("make");
    command.wall_seconds = 0;
    strings_add_all(&command.words, words);
    return command;
}

const char *edited(const char *source) {
    static int count;
    return format("%s\nint version(void) {\n    return %d;\n}\n", source, ++count);
}

void report(const char *what, double figure, const char *unit, double target) {
    printf("%-52s %7.3f %-9s target %-5g %s\n", what, figure, unit, target,
           figure <= target ? "ok" : "OVER");
    fflush(stdout);
    cr_expect_leq(figure, target, "%s", what);
}
