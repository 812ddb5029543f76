// The search for alike answers, in classes of two sizes.
#include <stdio.h>

#include "base/path.h"
#include "gauge.h"
#include "measure.h"
#include "tests/invented.h"

enum {
    CLASS_SIZE = 300,
    LARGE_CLASS_SIZE = 3000,
    BASELINE_RUNS = 9
};

static double search(const char *copy, unsigned students, double *megabytes) {
    const char *folder = temporary_folder();
    for (unsigned i = 0; i < students; i++) {
        const struct region region = region_open();
        write_text(folder, format("madeup%u/battleship_ai.c", i),
                   strings_join(invented_functions(i), ""));
        region_release(region);
    }
    struct command command =
        make_command(copy, STRINGS("similar", format("CLASS=%s", folder), "LESSONS=21"));
    command.words.items[0] = path_join(copy, "build/course");
    double seconds = 0;
    *megabytes = gauged(command, own_peak, &seconds);
    printf("%u answers take %.1f s and %.0f MB.\n", students, seconds, *megabytes);
    return seconds;
}

Test(class, similar) {
    const char *copy = bench_course("21");
    struct samples baseline = {0};
    for (int i = 0; i < BASELINE_RUNS; i++) {
        APPEND(baseline, baseline_seconds());
    }
    double small_megabytes = 0;
    double large_megabytes = 0;
    const double small = search(copy, CLASS_SIZE, &small_megabytes);
    const double large = search(copy, LARGE_CLASS_SIZE, &large_megabytes);
    const double growth = (double)LARGE_CLASS_SIZE / CLASS_SIZE;
    report("make similar, on 3,000 answers", large / median(baseline), "baselines", 20);
    report("its time for each answer, 3,000 against 300", large / small / growth, "times", 1.5);
    report("its memory for each answer, 3,000 against 300",
           large_megabytes / small_megabytes / growth, "times", 1.2);
}
