// `make trace`, `make run FILE=` and `EXAMPLE=`, and the values at a failure, as users meet them.
#include <sys/wait.h>

#include "base/path.h"
#include "tests/outcomes.h"
#include "tests/pseudo_terminal.h"

static const char BAD_INDEX[] =
    "int three[3] = {5, 6, 7}; if (count == 7) { return three[count]; }";

Test(tracing, a_failing_case_is_replayed_alone_and_its_values_are_told) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, compaction_with(BAD_INDEX));
    assert_has(COURSE(copy, "check").output, "three = {5, 6, 7}    count = 7");

    const struct ending ending = COURSE(copy, "trace");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    cr_assert_eq(text_occurrences(ending.output, "three = {5, 6, 7}"), 2, "%s", ending.output);
    assert_has(ending.output, "✗ it fails here");
    assert_lacks(read_text(copy, "build/trace.json"), "test_compaction");
    assert_has(read_text(copy, "build/trace.html"), "\"event\":\"fault\"");

    assert_has(COURSE(copy, "trace", "TASK=erase_at").output, "returns");
    assert_has(COURSE(copy, "trace", "TASK=erase").output, "has no task erase.");

    struct terminal terminal = start_watching(copy);
    await(&terminal, "t trace");
    press(&terminal, 't');
    await(&terminal, "it fails here");
    press(&terminal, 'q');
    waitpid(terminal.watcher, NULL, 0);
}

Test(tracing, an_endless_loop_and_an_unset_value_are_told_by_their_variables) {
    const char *copy = copy_course("24");
    write_text(copy, "course.ini", "[limits]\ncpu_seconds = 1\n");
    write_text(copy, COMPACTION,
               compaction_with("size_t at = 0, turns = 0;\nwhile (at < count) { turns++; }"));
    assert_has(COURSE(copy, "check").output, "never changed:\n    at = 0    count = ");
    write_text(copy, COMPACTION,
               compaction_with("int most;\nif (count == 7 && most > 0) { return 0; }"));
    assert_has(COURSE(copy, "check").output, "count = 7    most = ? (never set)");
}

Test(tracing, each_of_mains_arguments_is_a_string_of_its_own) {
    const char *copy = copy_course("1");
    write_text(copy, "a.c", "int main(int n, char *v[]) {\n    return v[n] != 0;\n}\n");
    assert_has(COURSE(copy, "trace", "FILE=a.c", "ARGS=a b").output, "\"a\", \"b\", NULL}");
}

Test(tracing, continue_in_the_debugger_ends_on_the_learners_line) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, compaction_with(BAD_INDEX));
    struct command command = course_command(copy, STRINGS("debug"));
    command.input = "continue\nprint three[1] * count\nquit\n";
    const char *output = run(command).output;
    assert_has(output, "index 7");
    assert_has(output, "= 42");
    assert_lacks(output, "__sanitizer");
}

Test(tracing, a_class_sees_values_in_every_sandbox_but_none_from_a_hidden_case) {
    const char *copy = copy_course("1");
    write_text(copy, "assignments/pick/cases/shown.in", "4242\n");
    write_text(copy, "assignments/pick/cases/shown.out", "0\n");
    write_text(copy, "assignments/pick/cases/hidden-one.in", "9797\n");
    write_text(copy, "assignments/pick/cases/hidden-one.out", "0\n");
    write_text(copy, "class/ann.c",
               "#include <stdio.h>\nint main(void) {\n    int at = 0, row[2] = {0};\n"
               "    scanf(\"%d\", &at);\n    printf(\"%d\\n\", row[at]);\n}\n");
    const struct strings sandboxes = STRINGS("bubblewrap", "landlock");
    for (size_t i = 0; i < sandboxes.count; i++) {
        const char *out = format("out-%zu", i);
        const struct ending ending =
            COURSE(copy, "grade", "CLASS=class", "LESSONS=pick", format("OUT=%s", out),
                   format("SANDBOX=%s", sandboxes.items[i]));
        cr_assert_eq(ending.status, 0, "%s", ending.output);
        const char *page = read_text(copy, path_join(out, "feedback/ann.html"));
        assert_has(page, "at = 4242");
        assert_lacks(page, "9797");
    }
}

Test(tracing, any_file_runs_on_its_input_with_its_own_status_and_its_faults_explained) {
    const char *copy = copy_course("1");
    write_text(copy, "my things/half.h", "#define HALF(n) (100 / (n))\n");
    write_text(copy, "my things/it.c",
               "#include <stdio.h>\n#include \"half.h\"\nint main(void) {\n    int n = 0;\n"
               "    if (scanf(\"%d\", &n) == 1) { puts(\"read\"); }\n    return HALF(n);\n}\n");
    struct command command = course_command(copy, STRINGS("run", "FILE=my things/it.c"));
    command.input = "20\n";
    cr_assert_eq(run(command).status, 5);
    command.input = "0\n";
    const char *output = run(command).output;
    cr_assert(text_starts(output, "read\n"), "%s", output);
    assert_has(output, "my things/it.c:6");
    assert_has(output, "n = 0");
    assert_has(COURSE(copy, "run", "FILE=absent.c").output, "absent.c: No such file");
}

Test(tracing, an_example_is_copied_once_and_calls_the_learners_functions) {
    static const char COPY[] = "starter/24-compaction/examples/example-1.c";
    const char *copy = copy_course("24");
    write_text(
        copy, "lessons/24-compaction/README.md",
        "```c fragment\nint main(\n```\n\n```c\n#include \"compaction.h\"\n"
        "int main(void) { int none[1] = {0}; return (int)compact(none, 1) * 0 + 3; }\n```\n");
    write_text(copy, COMPACTION, compaction_with("puts(\"mine\");"));
    const struct ending first = COURSE(copy, "run", "EXAMPLE=1");
    assert_has(first.output, "mine\n");
    cr_assert_eq(first.status, 3);
    edit_text(copy, COPY, "+ 3", "+ 4");
    const char *table = COURSE(copy, "trace", "EXAMPLE=1").output;
    assert_has(table, "in " COMPACTION);
    assert_has(table, "returns 4");
    assert_has(COURSE(copy, "run", "EXAMPLE=2").output, "which has 1 complete example.");

    write_text(copy, "class/bob/compaction.c", solution_of("compaction"));
    write_text(copy, format("class/ann/%s", COPY), solution_of("compaction"));
    cr_assert_eq(COURSE(copy, "grade", "CLASS=class").status, 0);
    assert_lacks(read_text(copy, "reports/results.json"), "example-1.c");
}
