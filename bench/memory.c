// How much memory grading takes: the grader's own for a large class on the whole
// course, and that of all its processes in Gradescope's small container.
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "author/mistakes.h"
#include "gauge.h"
#include "measure.h"
#include "process/signals.h"
#include "report/zip.h"
#include "tests/outcomes.h"

enum {
    STUDENTS = 3000,
    VERSIONS = 3, // of each file: right, untidy, and with a named mistake
    GRADESCOPE_MB = 768,
    GRADESCOPE_SECONDS = 600
};

static const char GREEDY[] =
    "#include <stdlib.h>\n#include <string.h>\nint main(void) {\n"
    "for (int i = 0; i < 2000; i++) { memset(malloc(1000000), i, 1000000); }\n}\n";

static const char *with_a_mistake(const struct exercise *lesson) {
    struct cards mistakes;
    MUST(mistakes_read(lesson, &mistakes, &error));
    const struct card *mistake = mistakes.items;
    while (text_equal(card_value(mistake, "cause"), "timeout")) {
        mistake++;
    }
    const char *source = NULL;
    MUST((source = mistake_apply(mistake, solution_of(lesson->id), &error)) != NULL);
    return source;
}

// A Canvas download and its export. Students share files, so that most verdicts
// come from the cache, but nothing else in the grader knows that they do.
static void make_class(const char *copy, int students) {
    const struct exercises lessons = real_course()->lessons;
    const char *folder = temporary_folder();
    for (size_t i = 0; i < lessons.count; i++) {
        const char *right = solution_of(lessons.items[i]->id);
        write_text(folder, format("%zu-0", i), right);
        write_text(folder, format("%zu-1", i), text_replace(right, "    ", "  "));
        write_text(folder, format("%zu-2", i), with_a_mistake(lessons.items[i]));
    }
    struct zip_entries download = {0};
    struct buffer roster = {0};
    buffer_add(&roster, "Student,ID,Section,Course work (1)\nPoints Possible,,,100\n");
    for (int student = 0; student < students; student++) {
        buffer_printf(&roster, "\"Madeup, Number%d\",%d,,\n", student, 10000 + student);
        for (size_t i = 0; i < lessons.count; i++) {
            APPEND(download,
                   (struct zip_entry){
                       format("madeupnumber%d_%d_%zu_%s", student, 10000 + student,
                              900000 + download.count, lessons.items[i]->source_name),
                       format("%s/%zu-%zu", folder, i, ((size_t)student + i) % VERSIONS)});
        }
    }
    MUST(zip_write(path_join(copy, "class.zip"), download, &error));
    write_text(copy, "roster.csv", roster.data);
}

// A few students go first. They fill the cache, and the whole class is then
// graded twice: the second run also reads the results of the first.
Test(memory, class) {
    const char *copy = bench_course("0-99");
    struct command grade =
        make_command(copy, STRINGS("grade", "CLASS=class.zip", "ROSTER=roster.csv"));
    grade.words.items[0] = path_join(copy, "build/course");
    make_class(copy, VERSIONS);
    timed(grade, 0);
    make_class(copy, STUDENTS);
    for (int run = 0; run < 2; run++) {
        double seconds = 0;
        const double megabytes = gauged(grade, own_peak, &seconds);
        printf("%d students x %zu lessons take %.0f s.\n", STUDENTS, real_course()->lessons.count,
               seconds);
        report(run == 0 ? "the grader's memory for that class" : "the same, for a regrade",
               megabytes, "MB", 200);
    }
    const char *results = read_text(copy, "reports/results.json");
    const size_t failed = text_occurrences(results, "\"status\": \"failed\"");
    printf("%zu files fail, with %zu stories in %zu MB of results.\n", failed,
           text_occurrences(results, "\"message\""), strlen(results) / MEGABYTE);
    cr_assert_geq(failed, STUDENTS * real_course()->lessons.count / (VERSIONS + 1));
}

// Leaves this process, and all that it starts, one core, which a rival shares.
static pid_t keep_half_a_core(void) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    cr_assert_eq(sched_setaffinity(0, sizeof one, &one), 0);
    const pid_t rival = fork();
    cr_assert_geq(rival, 0);
    if (rival == 0) {
        const double end = seconds_now() + GRADESCOPE_SECONDS;
        while (seconds_now() < end) {
        }
        _exit(0);
    }
    return rival;
}

// The whole course, for a student who has a mistake in every lesson, and in one
// of them takes memory until the limit stops it.
Test(memory, gradescope) {
    const char *copy = bench_course("0-99");
    timed(make_command(copy, STRINGS("gradescope")), 0);
    const char *top = temporary_folder();
    cr_assert_eq(chmod(path_folder(top), ACCESSPERMS), 0);
    unpack(path_join(copy, "build/gradescope.zip"), path_join(top, "source"));
    unsetenv("COURSE_CACHE");
    timed((struct command){.words = STRINGS("source/setup.sh"), .folder = top}, 0);
    const struct exercises lessons = real_course()->lessons;
    for (size_t i = 0; i < lessons.count; i++) {
        write_text(top, path_join("submission", lessons.items[i]->source_name),
                   with_a_mistake(lessons.items[i]));
    }
    write_text(top, "submission/first_program.c", GREEDY);
    const pid_t rival = keep_half_a_core();
    double seconds = 0;
    const double megabytes =
        gauged((struct command){.words = STRINGS("source/run_autograder"), .folder = top},
               whole_tree, &seconds);
    kill(rival, SIGKILL);
    waitpid(rival, NULL, 0);
    cr_expect(text_has(read_text(top, "results/results.json"), "memory limit"));
    report("Gradescope: all its processes together", megabytes, "MB", GRADESCOPE_MB);
    report("Gradescope: every lesson, on half a core", seconds, "s", GRADESCOPE_SECONDS);
}
