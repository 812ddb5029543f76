// An instructor's own assignment, from its folder to a graded class.
#include "base/file.h"
#include "base/folder.h"
#include "base/json.h"
#include "outcomes.h"
#include "support.h"

#define HOME "assignments/sums/"

static const char ADDS[] =
    "#include <stdio.h>\n\nint main(void) {\n    int a = 0;\n    int b = 0;\n"
    "    scanf(\"%d %d\", &a, &b);\n    printf(\"%d\\n\", a + b);\n    return 0;\n}\n";
static const char CALLS_ADD[] =
    "#include \"add.h\"\n#include <stdio.h>\nint main(void) { int a = 0, b = 0;\n"
    "scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", add(a, b)); }\n";
static const char ADD_HEADER[] = "int add(int a, int b);\n";
static const char ADD_CODE[] = "#include \"add.h\"\nint add(int a, int b) { return a + b; }\n";

static const char *course_with_sums(const char *settings) {
    const char *copy = copy_course("1");
    write_text(copy, HOME "cases/1.in", "1 2\r\n");
    write_text(copy, HOME "cases/1.ans", "3\r\n");
    write_text(copy, HOME "cases/input2.txt", "-5 5");
    write_text(copy, HOME "cases/output2.txt", "0");
    write_text(copy, HOME "cases/hidden-big.in", "70707 11111\n");
    write_text(copy, HOME "cases/hidden-big.out", "81818\n");
    write_text(copy, HOME "assignment.ini", format("[assignment]\nstyle_points = 0\n%s", settings));
    return copy;
}

static const json_t *grade_class(const char *copy, const char *exercises) {
    const struct ending ending =
        COURSE(copy, "grade", "CLASS=class", format("LESSONS=%s", exercises));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return results_in(copy);
}

Test(assignments, a_folder_of_cases_grades_a_file_for_each_student) {
    const char *copy = course_with_sums("forbids = abs\n");
    write_text(copy, "class/right.c", replaced(ADDS, "return 0", "return 7"));
    write_text(copy, "class/small.c", replaced(ADDS, "a + b", "(short)(a + b)"));
    write_text(copy, "class/crash.c", replaced(ADDS, "a + b", "(int[2]){0}[a + b + 2]"));
    write_text(copy, "class/barred.c", replaced(ADDS, "int b = 0;", "int abs(int), b = abs(a);"));
    write_text(
        copy, "class/nosy.c",
        replaced(ADDS, "return 0;",
                 "FILE *cases = fopen(\"../cases\", \"r\"); if (cases) { puts(\"read\"); }"));

    const json_t *results = grade_class(copy, "sums");

    assert_graded(results, "right", "passed", 100, NULL);
    assert_graded(results, "small", "failed", 66.67, "81818");
    assert_graded(results, "crash", "failed", 0, "crash.c:7");
    assert_graded(results, "barred", "failed", 0, "forbidden_call");
    assert_graded(results, "nosy", "passed", 100, NULL);
    const char *feedback = read_text(copy, "reports/feedback/small.html");
    assert_has(feedback, "a hidden test failed");
    assert_lacks(feedback, "70707");
    assert_lacks(feedback, "81818");
}

static void hand_in_project(const char *copy, const char *student) {
    write_text(copy, format("class/%s/src/main.c", student), CALLS_ADD);
    write_text(copy, format("class/%s/src/add.c", student), ADD_CODE);
    write_text(copy, format("class/%s/include/add.h", student), ADD_HEADER);
}

Test(assignments, a_class_of_one_goes_by_the_folder_and_not_the_file) {
    const char *copy = course_with_sums("");
    write_text(copy, "class/ada/program.c", ADDS);
    write_text(copy, "class/ada/notes.txt", "Done at last.");
    assert_graded(grade_class(copy, "sums"), "ada", "passed", 100, NULL);
}

Test(assignments, several_files_are_built_together_and_trouble_names_them) {
    const char *copy = course_with_sums("");
    const char *const students[] = {"whole", "stray", "lacking", "faulty", "twins"};
    for (size_t i = 0; i < COUNT(students); i++) {
        hand_in_project(copy, students[i]);
    }
    write_text(copy, "class/whole/Makefile", "all:\n\tfalse\n");
    write_text(copy, "class/whole/tests/mine.c", ADDS);
    write_text(copy, "class/stray/src/old.c", ADDS);
    tree_remove(path_join(copy, "class/lacking/src/add.c"));
    edit_text(copy, "class/faulty/src/add.c", "a + b", "a / (b - b)");
    write_text(copy, "class/twins/old/main.c", ADDS);

    const json_t *results = grade_class(copy, "sums");

    assert_graded(results, "whole", "passed", 100, NULL);
    assert_graded(results, "stray", "compile_error", 0, "old.c");
    assert_graded(results, "lacking", "compile_error", 0, "no add.c");
    assert_graded(results, "faulty", "failed", 0, "src/add.c:2");
    assert_graded(results, "twins", "rejected", 0, "old/main.c and src/main.c");
}

Test(assignments, given_files_win_and_criterion_tests_run_beside_the_cases) {
    const char *copy = course_with_sums("[tasks]\nadding = 1\nprogram = 3 *\n");
    write_text(copy, HOME "given/main.c", CALLS_ADD);
    write_text(copy, HOME "given/add.h", ADD_HEADER);
    write_text(
        copy, HOME "tests/add.c",
        "#include <criterion/criterion.h>\n#include \"add.h\"\nTest(adding, two_and_two) { cr_assert_eq(add(2, 2), 4); }\n");
    write_text(copy, "class/own/add.c", format("%sint main(void) { return 0; }\n", ADD_CODE));
    write_text(copy, "class/own/add.h", "#error never read\n");
    write_text(copy, "class/cheat/main.c", ADDS);
    write_text(copy, "class/cheat/add.c", replaced(ADD_CODE, "a + b", "a * b"));

    const json_t *results = grade_class(copy, "sums");

    assert_graded(results, "own", "passed", 100, NULL);
    assert_graded(results, "cheat", "failed", 25, NULL);
}

Test(assignments, names_tell_two_assignments_apart_and_a_tie_is_rejected) {
    const char *copy = course_with_sums("");
    MUST(tree_copy(path_join(copy, HOME), path_join(copy, "assignments/sums-2"), &error));
    const char *wrong = replaced(ADDS, "a + b", "a + b + 1");
    write_text(copy, "class/folders/Sums/main.c", ADDS);
    write_text(copy, "class/folders/sums2/main.c", wrong);
    write_text(copy, "class/files/sums_final.c", wrong);
    write_text(copy, "class/files/Sums2.c", ADDS);
    write_text(copy, "class/tie/main.c", ADDS);

    const json_t *results = grade_class(copy, "sums,sums-2");

    assert_graded(results, "folders", "passed", 100, NULL);
    assert_graded(results, "files", "failed", 0, NULL);
    assert_graded(results, "tie", "rejected", 0, "main.c is for sums or sums-2");
    cr_assert_eq(json_number_value(json_object_get(student_in(results, "folders"), "score")), 100);
    cr_assert_eq(json_number_value(json_object_get(student_in(results, "files"), "score")), 100);
}

static const char *checked(const char *copy, const char *source) {
    write_text(copy, "starter/sums/any name.c", source);
    return COURSE(copy, "check", "LESSON=sums").output;
}

Test(assignments, a_case_may_have_arguments_a_status_and_files) {
    const char *copy = copy_course("1");
    write_text(copy, HOME "cases/copy.args", "\"a b.txt\" to.txt\n");
    write_text(copy, HOME "cases/copy.files/a b.txt", "41\r\n");
    write_text(copy, HOME "given/step.txt", "1\n");
    write_text(copy, HOME "cases/copy.expected/to.txt", "42\n");
    write_text(copy, HOME "cases/copy.status", "3\n");
    write_text(copy, HOME "cases/copy.out", "");
    const char *source =
        "#include <stdio.h>\nstatic int get(const char *name) { int n = 0; FILE *file = fopen(name, \"r\");\n"
        "fscanf(file, \"%d\", &n); fclose(file); return n; }\n"
        "int main(int argc, char **argv) { FILE *to = fopen(argv[2], \"w\");\n"
        "fprintf(to, \"%d\\n\", get(argv[1]) + get(\"step.txt\")); fclose(to); return argc; }\n";

    assert_has(checked(copy, source), "Passed");
    assert_has(checked(copy, replaced(source, "return argc", "return 0")), "the exit status");
    assert_has(checked(copy, replaced(source, ") + get", ") - get")), "In the file to.txt");
    assert_has(checked(copy, replaced(source, "argv[2]", "\"other\"")), "no file called to.txt");
}

Test(assignments, output_is_compared_as_the_settings_say) {
    static const struct {
        const char *settings;
        const char *printed;
        bool passes;
    } ROWS[] = {
        {"", "x 1.50  \\ny\\n\\n", true},
        {"", "x 1.50\\ny", true},
        {"", "x  1.50\\ny\\n", false},
        {"", "x 1.5\\ny\\n", false},
        {"compare = exact", "x 1.50\\ny\\n", true},
        {"compare = exact", "x 1.50\\ny", false},
        {"compare = Words", " x\\t1.50 y", true},
        {"compare = words", "x1.50 y", false},
        {"tolerance = 0.1", "x 1.6\\ny\\n", true},
        {"tolerance = 0,1", "x 1.601\\ny\\n", false},
        {"tolerance = 0.1", "x -1.5\\ny\\n", false},
        {"tolerance = 0.1", "x nan\\ny\\n", false},
    };
    const char *copy = copy_course("1");
    write_text(copy, HOME "cases/one.in", "");
    write_text(copy, HOME "cases/one.out", "x 1.50\ny\n");
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        write_text(copy, HOME "assignment.ini", format("[assignment]\n%s\n", ROWS[i].settings));
        const char *screen =
            checked(copy, format("#include <stdio.h>\nint main(void) { printf(\"%s\"); }\n",
                                 ROWS[i].printed));
        assert_has(screen, ROWS[i].passes ? "Passed" : "expected");
    }
}

Test(assignments, the_standard_decides_what_compiles) {
    const char *old = "#include <stdio.h>\nmain() { int a = 0, b = 0; scanf(\"%d %d\", &a, &b);\n"
                      "printf(\"%d\\n\", a + b); return 0; }\n";
    assert_has(checked(course_with_sums("standard = c89\n"), old), "Passed");
    assert_has(checked(course_with_sums(""), old), "does not compile");
}

Test(assignments, a_mistake_in_the_folder_is_named) {
    static const struct {
        const char *path;
        const char *text;
        const char *message;
    } ROWS[] = {
        {"cases/lone.in", "1 1", "lone.in is half of a case"},
        {"cases/lone.out", "2", "lone.out is half of a case"},
        {"cases/1.out", "3", "are the same part of the case 1"},
        {"cases/1.status", "fine", "1.status must hold an exit status"},
        {"assignment.ini", "[tasks]\nsmall = 5 1 2\n", "hidden-big is in no task"},
        {"assignment.ini", "[tasks]\nall = 5 *\nbig = 5 b*\n", ":3: the case hidden-big fits both"},
        {"assignment.ini", "[tasks]\nall = 5 *\nnone = 5\n", ":3: the task none has no case"},
        {"assignment.ini", "[assignment]\ncompar = exact\n", "Did you mean [assignment] compare?"},
    };
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        const char *copy = course_with_sums("");
        write_text(copy, path_join(HOME, ROWS[i].path), ROWS[i].text);
        assert_has(COURSE(copy, "check", "LESSON=sums").output, ROWS[i].message);
    }
}

Test(assignments, a_new_one_works_and_its_outputs_can_be_written_again) {
    const char *copy = copy_course("1");
    cr_assert_eq(COURSE(copy, "new-assignment", "NAME=warm").status, 0);
    const char *expected = read_text(copy, "assignments/warm/cases/cold.out");
    tree_remove(path_join(copy, "assignments/warm/cases/cold.out"));

    assert_has(COURSE(copy, "verify", "LESSON=warm").output, "make outputs LESSON=warm");
    cr_assert_eq(COURSE(copy, "outputs", "LESSON=warm").status, 0);

    cr_assert_str_eq(read_text(copy, "assignments/warm/cases/cold.out"), expected);
    assert_has(COURSE(copy, "verify", "LESSON=warm").output, "1 passed, 0 failed");
    assert_has(COURSE(copy, "grade", "FROM=solutions", "LESSONS=warm").output, "100 of 100");
    assert_lacks(COURSE(copy, "grade").output, "warm");
    write_text(copy, "assignments/warm/cases/cold.out", "wrong\n");
    assert_has(COURSE(copy, "verify", "LESSON=warm").output, "does not pass");
}

Test(assignments, one_goes_out_only_when_named_and_never_with_what_is_hidden) {
    const char *copy = course_with_sums("# 70707 is big\n[tasks]\nsmall = 1 1 2\nbig = 1\n");
    const char *handout = path_join(copy, "build/handout");
    write_text(copy, HOME "solution/main.c", ADDS);
    cr_assert_eq(COURSE(copy, "handout").status, 0);
    cr_assert_not(is_folder(path_join(handout, "assignments")));

    cr_assert_eq(COURSE(copy, "handout", "LESSONS=sums").status, 0);

    cr_assert_str_eq(strings_join(folder_files(path_join(handout, HOME)), " "),
                     "assignment.ini cases/1.ans cases/1.in cases/input2.txt cases/output2.txt");
    assert_lacks(read_text(handout, HOME "assignment.ini"), "big");
    assert_has(COURSE(handout, "next").output, "Write your program in starter/sums/");
    assert_has(checked(handout, ADDS), "Passed");
    assert_has(COURSE(handout, "submit", "LESSONS=sums").output, "It holds 1 file");
    MUST(file_copy(path_join(handout, "submission.zip"), path_join(copy, "class/ada.zip"), &error));
    assert_graded(grade_class(copy, "sums"), "ada", "passed", 100, NULL);
}
