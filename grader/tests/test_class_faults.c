// One class with every fault that graders are known to get wrong, graded in the
// sandbox by many more jobs than there are processors.
#include "tests/outcomes.h"

static const char HEADERS[] = "#include <limits.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
                              "#include <string.h>\n";
static const char COUNTING[] = "// BEGIN GAP count_discs";
static const char PASSED[] = "\"status\": \"passed\"";

// A student hands in the lesson's solution with one change.
static const struct pupil {
    const char *id;
    const char *lesson;
    const char *old;
    const char *changed;
    const char *failures; // as "task:cause", for each task that must fail
    const char *words; // that their result must hold
} PUPILS[] = {
    {"exits", "arrays", COUNTING, "exit(0);", "count_discs:exited", "exit(0);"},
    {"prints-for-ever", "arrays", COUNTING, "for (;;) { puts(\"\"); }", "count_discs:limit",
     "output limit"},
    {"odd-bytes", "arrays", COUNTING, "putchar(224); puts(\"\\\"\\a<\"); abort();",
     "count_discs:crash", "\\\\xe0"},
    {"reads", "arrays", COUNTING, "int n = 0; scanf(\"%d\", &n);", "count_discs:wrong_answer",
     "tried to read"},
    {"no-terminator", "arrays", COUNTING,
     "char word[] = \"disc\"; char *copy = malloc(strlen(word)); strcpy(copy, word); free(copy);",
     "count_discs:memory_error", "room for 4 bytes"},
    {"leaks", "arrays", COUNTING, "char *lost = malloc(1); lost[0] = 0;", "count_discs:leak",
     "malloc(1)"},
    {"overflows", "arrays", COUNTING, "int big = INT_MAX; big++;", "count_discs:undefined_behavior",
     "big++"},
    {"one-pass", "arrays", "while (!is_in_order(", "if (!is_in_order(", "sort_tower:wrong_answer",
     "one pass"},
    {"runs-together", "loops", "\"%3d\"", "\"%d\"",
     "print_sonar:wrong_answer submarine:wrong_answer", "expected"},
    {"trailing-spaces", "loops", "printf(\"*\");\n    }\n",
     "printf(\"*\");\n    }\nprintf(\"  \");", "", PASSED},
    {"own-main", "arrays", "#include \"arrays.h\"",
     "#include \"arrays.h\"\nint main(void) { for (;;) { } }", "", PASSED},
    {"own-read", "arrays", "#include \"arrays.h\"",
     "#include \"arrays.h\"\nint read(void) { return 0; }", "", PASSED},
};

static void hand_in(const char *copy, const char *id, const char *lesson, const char *source) {
    write_text(copy, format("class/%s/%s", id, real_lesson(lesson)->source_name), source);
}

static const json_t *lesson_of(const json_t *student, const char *slug) {
    const json_t *lessons = json_object_get(student, "lessons");
    size_t i = 0;
    while (i < json_array_size(lessons) &&
           !text_equal(json_get_text(json_array_get(lessons, i), "id"), slug)) {
        i++;
    }
    return json_array_get(lessons, i);
}

static const char *failures_in(const json_t *lesson) {
    const json_t *tasks = json_object_get(lesson, "tasks");
    cr_assert_gt(json_array_size(tasks), 0, "%s", json_to_text(json_deep_copy(lesson)));
    struct strings failures = {0};
    for (size_t i = 0; i < json_array_size(tasks); i++) {
        const json_t *task = json_array_get(tasks, i);
        if (!json_is_true(json_object_get(task, "passed"))) {
            APPEND(failures,
                   format("%s:%s", json_get_text(task, "id"), json_get_text(task, "cause")));
        }
    }
    return strings_join(failures, " ");
}

Test(class_faults, each_costs_its_own_task_and_nobody_elses) {
    const char *copy = copy_course("4-5");
    for (const struct pupil *pupil = PUPILS; pupil < PUPILS + COUNT(PUPILS); pupil++) {
        const char *source =
            replaced(read_text(".", exercise_solution_path(real_lesson(pupil->lesson))), pupil->old,
                     pupil->changed);
        hand_in(copy, pupil->id, pupil->lesson, format("%s%s", HEADERS, source));
    }
    const char *const honest[][2] = {
        {"honest", solution_of("arrays")},
        {"another-order", read_text(".", "solutions/05-arrays/alternatives/selection_sort.c")},
        {"windows", format("\xEF\xBB\xBF%s", text_replace(solution_of("arrays"), "\n", "\r\n"))},
    };
    for (size_t i = 0; i < COUNT(honest); i++) {
        hand_in(copy, honest[i][0], "arrays", honest[i][1]);
    }

    const struct ending ending = COURSE(copy, "grade", "CLASS=class", "LESSONS=4-5", "JOBS=16");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const json_t *results = results_in(copy);
    for (const struct pupil *pupil = PUPILS; pupil < PUPILS + COUNT(PUPILS); pupil++) {
        const json_t *lesson = lesson_of(student_in(results, pupil->id), pupil->lesson);
        const char *failures = failures_in(lesson);
        cr_expect_str_eq(failures, pupil->failures, "%s failed \"%s\"", pupil->id, failures);
        assert_has(json_to_text(json_deep_copy(lesson)), pupil->words);
    }
    for (size_t i = 0; i < COUNT(honest); i++) {
        const json_t *lesson = lesson_of(student_in(results, honest[i][0]), "arrays");
        cr_expect_float_eq(json_number_value(json_object_get(lesson, "score")), 100, 1e-9, "%s",
                           honest[i][0]);
    }
    assert_has(read_text(copy, "reports/junit.xml"), "\\xe0&quot;\\x07&lt;");
    assert_has(read_text(copy, "reports/feedback/odd_bytes.html"), "\\xe0&quot;\\x07&lt;");
}

Test(class_faults, a_machine_that_denies_ptrace_grades_nobody_and_gets_the_cure) {
    const char *copy = copy_course("5");
    hand_in(copy, "honest", "arrays", solution_of("arrays"));
    const struct ending ending =
        run_without_ptrace(course_command(copy, STRINGS("grade", "CLASS=class")));
    cr_assert_neq(ending.status, 0);
    assert_has(ending.output, "SYS_PTRACE");
    cr_assert_not(is_file(path_join(copy, "reports/grades.csv")));
}
