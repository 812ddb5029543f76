// Grading a class, in the sandbox, with every file different.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "author/mistakes.h"
#include "gauge.h"
#include "measure.h"
#include "process/signals.h"
#include "report/zip.h"

enum {
    CLASS_SIZE = 300,
    LARGE_CLASS_SIZE = 3000,
    BASELINE_RUNS = 15, // before the class, and as many after it
    ONE_MISTAKE_IN = 4
};

// Three in four are right. The rest hold one of the lesson's named mistakes,
// but not an endless loop, which costs its time limit whatever the grader does.
static const char *students_source(const struct exercise *lesson, int student) {
    const char *source = solution_of(lesson->id);
    struct cards mistakes;
    MUST(mistakes_read(lesson, &mistakes, &error));
    const struct card *mistake =
        &mistakes.items[(size_t)(student / ONE_MISTAKE_IN) % mistakes.count];
    if (student % ONE_MISTAKE_IN == 0 && !text_equal(card_value(mistake, "cause"), "timeout")) {
        MUST((source = mistake_apply(mistake, source, &error)) != NULL);
    }
    return edited(source);
}

static struct command class_command(const char *copy, const char *list, int students) {
    const char *folder = temporary_folder();
    struct exercises lessons;
    MUST(course_select(real_course(), list, &lessons, &error));
    for (int student = 0; student < students; student++) {
        for (size_t i = 0; i < lessons.count; i++) {
            const struct region region = region_open();
            write_text(folder,
                       format("madeup%d_%d_%zu_%s", student, 10000 + student, 900000 + i,
                              lessons.items[i]->source_name),
                       students_source(lessons.items[i], student));
            region_release(region);
        }
    }
    const char *name = format("class-of-%d.zip", students);
    MUST(zip_folder(path_join(copy, name), folder, &error));
    return make_command(copy,
                        STRINGS("grade", format("CLASS=%s", name), format("LESSONS=%s", list)));
}

static void time_baseline(struct samples *baseline) {
    for (int i = 0; i < BASELINE_RUNS; i++) {
        APPEND(*baseline, baseline_seconds());
    }
}

Test(class, grade) {
    const char *copy = bench_course("22-24");
    const struct command grade = class_command(copy, "22-24", CLASS_SIZE);
    struct samples baseline = {0};
    time_baseline(&baseline);
    const double first = timed(grade, 0);
    const double again = timed(grade, 0);
    time_baseline(&baseline);
    printf("The baseline takes %.3f s.\n", median(baseline));
    printf("%d students x 3 lessons take %.1f s from an empty cache, and %.1f s again.\n",
           CLASS_SIZE, first, again);
    report("grading a class, for each file", first / (3 * CLASS_SIZE) / median(baseline),
           "baselines", 0.14);
    report("an unchanged regrade", again / first, "of that", 0.05);
}

// The high-water mark of the grader's own process, read for as long as it lives.
static double grade_watching_memory(const char *copy, int students, double *megabytes) {
    struct command command = class_command(copy, "23", students);
    command.words.items[0] = path_join(copy, "build/course");
    double seconds = 0;
    *megabytes = gauged(command, own_peak, &seconds);
    printf("%d students take %.1f s and %.0f MB.\n", students, seconds, *megabytes);
    return seconds / students;
}

Test(scale, grade) {
    const char *copy = bench_course("23");
    double megabytes = 0;
    timed(make_command(copy, STRINGS("grade", "FROM=solutions")), 0);
    const double small = grade_watching_memory(copy, CLASS_SIZE, &megabytes);
    const double large = grade_watching_memory(copy, LARGE_CLASS_SIZE, &megabytes);
    report("time for each student, 3,000 against 300", large / small, "times", 1.2);
    report("the grader's memory with 3,000", megabytes, "MB", 200);
}
