// What a trace records of whole programs, under both compilers.
#include "check/own_program.h"
#include "explain/values_story.h"
#include "report/trace_page.h"
#include "report/trace_table.h"
#include "tests/support.h"
#include "verdict/notation.h"
#include "verdict/sight.h"

enum {
    CPU_MS = 300,
    ALL_ROWS = 1000
};

static const char HEADERS[] = "#include <stdio.h>\n#include <stdlib.h>\n";

// The code's first line is line 3.
static struct own_run traced_with(const char *compiler, const char *code) {
    const struct checker *checker = real_checker(compiler);
    const struct workshop workshop = checker_workshop(checker, temporary_folder());
    const struct recording recording = {.case_number = TRACE_WHOLE_RUN, .cpu_ms = CPU_MS};
    struct own_program program;
    struct build build;
    struct own_run run;
    MUST(own_program_of(checker, (struct work){0}, NULL,
                        sources_of("x.c", format("%s%s", HEADERS, code)), &program, &error) &&
         own_program_build(&workshop, &program, &build, &error));
    cr_assert_eq(build.result, BUILD_DONE, "%s", diagnostics_first(build.diagnostics)->message);
    program.input = "";
    MUST(own_program_run(&workshop, &program, recording, &run, &error));
    cr_assert_gt(run.trace.steps.count, 0);
    return run;
}

static struct own_run traced(const char *code) {
    return traced_with(real_course()->compiler, code);
}

static struct scene last_scene(const struct own_run *run) {
    return trace_scene(&run->trace, run->trace.steps.count - 1);
}

static void assert_ends_with(const struct own_run *run, const char *name, const char *value) {
    const struct scene scene = last_scene(run);
    const struct object *object = scene_variable(scene, step_innermost(scene.step)->id, name);
    cr_assert_not_null(object, "%s is not shown", name);
    cr_assert_str_eq(value_notation(scene, &object->value), value);
}

Test(trace, every_kind_of_value_is_shown_as_c_writes_it) {
    static const char CODE[] = "struct point { int x; double y; unsigned flag : 3; };\n"
                               "enum suit { HEARTS = -1, SPADES };\n"
                               "long total = -5;\n"
                               "int main(int argc, char *argv[]) {\n"
                               "    int unset;\n"
                               "    _Bool undecided, decided;\n"
                               "    decided = 0;\n"
                               "    char word[6] = \"it's\";\n"
                               "    int grid[2][2] = {{1, 2}, {3, 4}};\n"
                               "    int *corner = &grid[1][1], *past = grid[1] + 2;\n"
                               "    struct point point = {1, 2.5, 5};\n"
                               "    double *field = &point.y;\n"
                               "    enum suit suit = HEARTS;\n"
                               "    size_t huge = (size_t)-1;\n"
                               "    const char *text = \"hello\";\n"
                               "    text++;\n"
                               "    int sized[argc + 1];\n"
                               "    sized[0] = sized[1] = 9;\n"
                               "    abort();\n"
                               "}\n";
    static const char *const EXPECTED[][2] = {
        {"total", "-5"},
        {"argv", "&outside[0]"},
        {"unset", "?"},
        {"undecided", "?"},
        {"decided", "false"},
        {"word", "\"it's\""},
        {"grid", "{{1, 2}, {3, 4}}"},
        {"corner", "&grid[1][1]"},
        {"past", "&grid[2][0]"},
        {"point", "{.x = 1, .y = 2.5, .flag = 5}"},
        {"field", "&point.y"},
        {"suit", "HEARTS"},
        {"huge", "18446744073709551615"},
        {"text", "\"ello\""},
        {"sized", "{9, 9}"},
    };
    const struct strings compilers = STRINGS("gcc", "clang");
    for (size_t i = 0; i < compilers.count; i++) {
        const struct own_run run = traced_with(compilers.items[i], CODE);
        for (size_t j = 0; j < COUNT(EXPECTED); j++) {
            assert_ends_with(&run, EXPECTED[j][0], EXPECTED[j][1]);
        }
    }
}

Test(trace, calls_have_their_arguments_and_results_and_no_variable_before_its_time) {
    const struct own_run run = traced("long factorial(int n) {\n"
                                      "    if (n <= 1) { return 1; }\n"
                                      "    long smaller = factorial(n - 1);\n"
                                      "    return n * smaller;\n"
                                      "}\n"
                                      "int main(void) {\n"
                                      "    printf(\"%ld\\n\", factorial(3));\n"
                                      "}\n");
    const char *table = trace_table(&run.trace, ALL_ROWS);
    cr_assert_eq(text_occurrences(table, "long factorial(int n)"), 3, "%s", table);
    cr_assert_eq(text_occurrences(table, "  smaller = "), 2, "%s", table);
    assert_has(table, "n = 1\n");
    assert_has(table, "returns 6\n");
    assert_has(table, "prints \"6\\n\"");
}

Test(trace, blocks_are_seen_to_be_lost_moved_and_used_when_freed) {
    const struct own_run run = traced("int main(void) {\n"
                                      "    int *items = malloc(sizeof(int));\n"
                                      "    items = malloc(2 * sizeof(int));\n"
                                      "    int *first = items;\n"
                                      "    *first = 7;\n"
                                      "    items = realloc(items, 3 * sizeof(int));\n"
                                      "    return *first;\n"
                                      "}\n");
    const struct scene end = last_scene(&run);
    cr_assert_eq(end.step->event, EVENT_FAULT);
    cr_assert_eq(scene_object(end, "h1")->state, STATE_LOST);
    cr_assert_eq(scene_object(end, "h2")->state, STATE_FREED);
    cr_assert_str_eq(value_notation(end, &scene_object(end, "h3")->value), "{7, ?, ?}");
    assert_has(sighting_values(&run.failure->sighting),
               "first points to a block that has been freed");
}

Test(trace, a_variable_whose_first_value_is_the_fault_is_not_shown) {
    const struct own_run run = traced("int main(int argc, char *argv[]) {\n"
                                      "    int row[2] = {1, 2};\n"
                                      "    int early = 4, picked = row[early];\n"
                                      "    return picked;\n"
                                      "}\n");
    cr_assert_str_eq(sighting_values(&run.failure->sighting),
                     "At that moment:\n  early = 4    row = {1, 2}");
}

Test(trace, a_huge_run_keeps_its_start_and_its_end) {
    const struct own_run run = traced("int sum(const int values[], int count) {\n"
                                      "    int total = 0;\n"
                                      "    for (int i = 0; i <= count; i++) {\n"
                                      "        total += values[i];\n"
                                      "    }\n"
                                      "    return total;\n"
                                      "}\n"
                                      "int main(void) {\n"
                                      "    long turns = 0;\n"
                                      "    while (turns < 3000000) {\n"
                                      "        turns++;\n"
                                      "    }\n"
                                      "    int marks[3] = {4, 8, 15};\n"
                                      "    return sum(marks, 3);\n"
                                      "}\n");
    cr_assert_leq(run.trace.steps.count, TRACE_FIRST_STEPS + 2 * TRACE_LAST_STEPS);
    const char *table = trace_table(&run.trace, ALL_ROWS);
    cr_assert_lt(text_lines(table).count, 25, "%s", table);
    assert_has(table, "turns = 1\n");
    assert_has(table, "turns = 3000000\n");
    assert_has(table, "total = 27\n");
    const struct sighting *sighting = &run.failure->sighting;
    assert_has(sighting_values(sighting), "total = 27    values points to {4, 8, 15}    i = 3");
    cr_assert(text_equal(sighting->array, "values") && sighting->index == 3 &&
              sighting->length == 3);
}

Test(trace, an_endless_loop_is_stopped_and_what_never_changes_is_named) {
    const struct own_run run = traced("int main(void) {\n"
                                      "    unsigned i = 0, count = 9, total = 0, other = 1;\n"
                                      "    while (i < count) {\n"
                                      "        total += 3;\n"
                                      "    }\n"
                                      "    return other;\n"
                                      "}\n");
    cr_assert_eq(trace_last_event(&run.trace), EVENT_TIMEOUT);
    const struct sighting sighting =
        trace_sighting(&run.trace, &(struct finding){.kind = FINDING_TIMEOUT});
    const char *words = sighting_values(&sighting);
    assert_has(words, "lines 5 to 6, these never changed:\n  i = 0    count = 9\nThese did");
    assert_lacks(words, "other");
}

Test(trace, the_page_holds_the_learners_text_only_as_data) {
    const struct own_run run = traced("int main(void) { puts(\"</script><!--\\xff\"); }\n");
    struct error error;
    const char *page = trace_page(trace_json(&run.trace, "<b>", NULL), "<b>", &error);
    cr_assert_not_null(page, "%s", error.message);
    cr_assert_eq(text_occurrences(page, "</script>"), text_occurrences(page, "<script"));
    assert_lacks(page, "<b>");
    assert_lacks(page, "\nimport ");
    assert_has(page, "\"printed\":\"\\u003c/script>\\u003c!--\\\\xff\\n\"");
}
