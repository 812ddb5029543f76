// Style is judged for many files at once, and must come out as it does for one.
#include <stdlib.h>
#include <sys/stat.h>

#include "check/style.h"
#include "check/style_cache.h"
#include "tests/outcomes.h"

// With a cache of its own, which knows nothing yet.
static struct workshop fresh_workshop(void) {
    const struct workshop workshop = checker_workshop(real_checker("gcc"), temporary_folder());
    setenv("COURSE_CACHE", temporary_folder(), 1);
    return workshop;
}

static bool is_formatted_alone(const struct workshop *workshop, const char *source) {
    struct process formatter;
    const char *formatted = NULL;
    MUST(style_start(workshop, source, &formatter, &error) &&
         style_finish(&formatter, &formatted, &error));
    return text_equal(formatted, source);
}

Test(style, a_text_is_judged_as_it_is_alone_whatever_its_neighbours_hold) {
    static const struct {
        const char *source;
        bool is_formatted;
    } TEXTS[] = {
        {"int a;\n", true},
        {"// clang-format off\nint  b;\n", true},
        {"int  c;\n", false},
        {"", true},
        {"/* never closed\n", true},
        {"int d; \n", false},
        {"int f(void) {\n    if (1) {\n", true},
        {"int e;\n\n\n\nint g;\n", false},
        {"int  c;\n", false},
        {"// divider_\nint h;\n", true},
    };
    const struct workshop workshop = fresh_workshop();
    struct strings sources = {0};
    for (size_t i = 0; i < COUNT(TEXTS); i++) {
        APPEND(sources, TEXTS[i].source);
    }
    style_survey(&workshop, sources);
    for (size_t i = 0; i < COUNT(TEXTS); i++) {
        bool is_formatted = false;
        cr_assert(style_recall(&workshop, TEXTS[i].source, &is_formatted), "case %zu", i);
        cr_expect_eq(is_formatted, TEXTS[i].is_formatted, "case %zu", i);
        cr_expect_eq(is_formatted_alone(&workshop, TEXTS[i].source), TEXTS[i].is_formatted,
                     "case %zu", i);
    }
}

// A clang-format that runs these commands when it is given several files.
static const char *formatter_that(const char *commands) {
    const char *tools = temporary_folder();
    write_text(tools, "clang-format",
               format("#!/bin/sh\nreal=%s\nif [ $# -gt 1 ]; then %s; fi\nexec $real \"$@\"\n",
                      program_find("clang-format"), commands));
    const char *path = path_join(tools, "clang-format");
    cr_assert_eq(chmod(path, S_IRWXU), 0);
    return path;
}

Test(style, a_survey_that_goes_wrong_learns_nothing) {
    const char *const troubles[] = {"$real \"$@\"; exit 1", "$real $1 $2; exit 0", "kill -SEGV $$"};
    struct workshop workshop = fresh_workshop();
    struct toolchain toolchain = *workshop.toolchain;
    workshop.toolchain = &toolchain;
    for (size_t i = 0; i < COUNT(troubles); i++) {
        toolchain.formatter = formatter_that(troubles[i]);
        style_survey(&workshop, STRINGS("int a;\n", "int  b;\n"));
        bool is_formatted = false;
        cr_expect_not(style_recall(&workshop, "int a;\n", &is_formatted), "%s", troubles[i]);
        cr_expect_not(style_recall(&workshop, "int  b;\n", &is_formatted), "%s", troubles[i]);
    }
}

Test(style, each_student_keeps_their_own_style_points_across_bundles) {
    enum {
        STUDENTS = 35
    };
    const char *copy = copy_course("24");
    const char *tidy = solution_of("compaction");
    for (int i = 0; i < STUDENTS; i++) {
        write_text(copy, format("class/%02d/%s", i, i % 7 == 1 ? "notes.txt" : "compaction.c"),
                   i % 7 == 1 ? "" : format("%sint%sspare;\n", tidy, i % 3 == 0 ? "  " : " "));
    }
    cr_assert_eq(COURSE(copy, "grade", "CLASS=class", "LESSONS=24").status, 0);
    const json_t *results = results_in(copy);
    for (int i = 0; i < STUDENTS; i++) {
        if (i % 7 != 1) {
            assert_graded(results, format("%02d", i), "passed", i % 3 == 0 ? 90 : 100, NULL);
        }
    }
}
