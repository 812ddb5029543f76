// Grading a class on an assignment that is only cases, with every file different.
#include <stdio.h>

#include "measure.h"

enum {
    CLASS_SIZE = 300,
    CASES = 10,
    ONE_MISTAKE_IN = 4,
    BASELINE_RUNS = 9
};

static const char PROGRAM[] = "#include <stdio.h>\n\n"
                              "int main(void) {\n"
                              "    int number = 0;\n"
                              "    if (scanf(\"%%d\", &number) == 1) {\n"
                              "        printf(\"%%d\\n\", number %c number);\n"
                              "    }\n"
                              "    return 0;\n"
                              "}\n";

Test(class, cases) {
    const char *copy = bench_course("1");
    for (int i = 0; i < CASES; i++) {
        write_text(copy, format("assignments/squares/cases/%d.in", i), format("%d\n", i));
        write_text(copy, format("assignments/squares/cases/%d.out", i), format("%d\n", i * i));
    }
    for (int i = 0; i < CLASS_SIZE; i++) {
        write_text(copy, format("class/madeup%d/squares.c", i),
                   edited(format(PROGRAM, i % ONE_MISTAKE_IN == 0 ? '+' : '*')));
    }
    struct samples baseline = {0};
    for (int i = 0; i < BASELINE_RUNS; i++) {
        APPEND(baseline, baseline_seconds());
    }
    const double seconds =
        timed(make_command(copy, STRINGS("grade", "CLASS=class", "LESSONS=squares")), 0);
    printf("%d students x %d cases take %.1f s.\n", CLASS_SIZE, CASES, seconds);
    report("grading cases, for each student", seconds / CLASS_SIZE / median(baseline), "baselines",
           0.25);
}
