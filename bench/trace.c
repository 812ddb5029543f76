// How long a learner waits for a trace, after an edit.
#include "measure.h"

enum {
    ROUNDS = 7
};

static const char ENDLESS[] = "int main(void) {\n"
                              "    unsigned total = 0;\n"
                              "    for (int i = 0; i < 10;) {\n"
                              "        total++;\n"
                              "    }\n"
                              "}\n";

// The first round builds what later ones share, and the median leaves it out.
static double trace_seconds(const char *copy, const char *path, const char *source,
                            const char *choice) {
    struct samples samples = {0};
    for (int round = 0; round < ROUNDS; round++) {
        write_text(copy, path, edited(source));
        APPEND(samples, timed(make_command(copy, STRINGS("trace", choice)), 0));
    }
    return median(samples);
}

Test(loop, trace) {
    const char *copy = bench_course("23");
    const char *crashing = replaced(solution_of("knight-jump"), "    switch (jump) {",
                                    "    x[-9] = 0;\n    switch (jump) {");
    const char *path = exercise_starter_path(real_lesson("knight-jump"));
    report("make trace, of a failing case, with its check",
           trace_seconds(copy, path, crashing, "LESSON=knight-jump"), "s", 2);
    report("make trace, of an endless loop", trace_seconds(copy, "x.c", ENDLESS, "FILE=x.c"), "s",
           2);
}
