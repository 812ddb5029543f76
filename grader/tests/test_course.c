#include <unistd.h>

#include "course/tokens.h"
#include "tests/support.h"

static const char GAPPED[] = "int f(void) {\n"
                             "    // BEGIN GAP one\n"
                             "    //| // TODO\n"
                             "    //|\n"
                             "    //| return 0;\n"
                             "    return 1;\n"
                             "    // END GAP\n"
                             "}\n"
                             "// BEGIN GAP one two\n"
                             "int g;\n"
                             "// END GAP\n";

Test(gaps, each_task_gets_its_answer_or_its_stub) {
    struct gapped_source source;
    MUST(gaps_parse(GAPPED, "a.c", STRINGS("one", "two"), &source, &error));
    cr_assert_str_eq(gaps_fill(&source, (struct strings){0}),
                     "int f(void) {\n    // TODO\n\n    return 0;\n}\n");
    cr_assert_str_eq(gaps_fill(&source, STRINGS("one")),
                     "int f(void) {\n    return 1;\n}\nint g;\n");
    assert_has(gaps_fill(&source, STRINGS("two")), "return 0;\n}\nint g;\n");
}

Test(gaps, a_broken_marker_is_named_with_its_line) {
    static const char *const BROKEN[][2] = {
        {"\n// BEGIN GAP one\n", "a.c:2: this gap has no `// END GAP`"},
        {"// END GAP\n", "a.c:1: `// END GAP` is outside any gap"},
        {"\n\n//| x\n", "a.c:3: `//|` is outside any gap"},
        {"// BEGIN GAP one\n// BEGIN GAP one\n", "a.c:2: the gap on line 1 has no"},
        {"// BEGIN GAP\n", "a.c:1: `// BEGIN GAP` needs the name of a task"},
        {"// BEGIN GAP onee\n", "a.c:1: lesson.ini has no task onee. Did you mean one?"},
        {"//begin gap one\n", "a.c:1: a marker is"},
        {"x; /* END GAP */\n", "a.c:1: a marker is"},
    };
    for (size_t i = 0; i < COUNT(BROKEN); i++) {
        struct gapped_source source;
        struct error error;
        cr_assert_not(gaps_parse(BROKEN[i][0], "a.c", STRINGS("one", "two"), &source, &error));
        assert_has(error.message, BROKEN[i][1]);
    }
}

Test(tokens, a_headers_functions_are_found_among_all_else) {
    const struct strings names = public_functions(
        "#define TWICE(x) (2 * (x))\n// int comment(void);\ntypedef int compare(int a);\n"
        "typedef void (*hook)(void);\nstruct s { int (*field)(void); };\n"
        "static inline int helper(void) { return inner(); }\nconst char *first(int (*f)(int));\n"
        "struct s second(void) { call(); }\n");
    cr_assert_str_eq(strings_join(names, " "), "first second");
}

Test(lesson, only_white_space_leaves_a_skeleton_untouched) {
    cr_assert(is_untouched("int  x;\n\n", "int x;\n"));
    cr_assert_not(is_untouched("int x; // thinking\n", "int x;\n"));
    cr_assert_not(is_untouched("puts(\"a  b\");\n", "puts(\"a b\");\n"));
}

Test(course, lessons_are_chosen_by_number_slug_folder_or_range) {
    struct exercises chosen;
    MUST(course_select(real_course(), "knight-jump,6-7, 01-first-program,06,starter/24-compaction/",
                       &chosen, &error));
    cr_assert_str_eq(strings_join(exercises_ids(chosen), " "),
                     "first-program hanoi-world pointers knight-jump compaction");
    struct error error;
    cr_assert_not(course_select(real_course(), "knigt-jump", &chosen, &error));
    assert_has(error.message, "Did you mean knight-jump?");
    cr_assert_not(course_select(real_course(), "90-95", &chosen, &error));
    cr_assert_not(course_select(real_course(), ",", &chosen, &error));
}

Test(course, a_broken_manifest_is_named_with_its_line_and_cause) {
    static const char *const BROKEN[][3] = {
        {"lesson", "[lesson]\ntitel = x\n",
         "lesson.ini:2: there is no setting [lesson] titel. Did you mean [lesson] title?"},
        {"lesson", "[lesson]\ntitle = x\n[tasks]\na = ten\n",
         "lesson.ini:4: a must be a whole number"},
        {"lesson", "[lesson]\ntitle = x\n[tasks]\na = 1\na = 2\n",
         "lesson.ini:5: a is already set on line 4"},
        {"lesson", "[lesson]\ntitle = x\n[tasks]\na-b = 1\n",
         "lesson.ini:4: a task's id is a name in C"},
        {"lesson", "[lesson]\nuses = later\n",
         "lesson.ini:2: later is not the slug of an earlier lesson"},
        {"lesson", "[lesson]\ngiven = nowhere.c\n", "lesson.ini:2: nowhere.c is not a C file"},
        {"lesson", "[lesson\n", "lesson.ini:1: expected `[section]` or `name = value`"},
        {"lesson", "[lesson]\ntitle = x\n", "[tasks] needs a line"},
        {"course", "[course]\nstyle_points = 101\n",
         "course.ini:2: style_points must be a whole number from 0 to 100"},
        {"course", "[weights]\nfirst-progam = 5\n",
         "course.ini:2: There is no lesson \"first-progam\". Did you mean"},
    };
    for (size_t i = 0; i < COUNT(BROKEN); i++) {
        const char *folder = temporary_folder();
        write_text(folder, "course.ini", "");
        write_text(folder, "lessons/01-first-program/lesson.ini",
                   "[lesson]\ntitle = x\n[tasks]\na = 1\n");
        write_text(folder,
                   text_equal(BROKEN[i][0], "course") ? "course.ini"
                                                      : "lessons/01-first-program/lesson.ini",
                   BROKEN[i][1]);
        cr_assert_eq(chdir(folder), 0);
        struct course course;
        struct error error;
        cr_assert_not(course_read(&course, &error), "case %zu", i);
        assert_has(error.message, BROKEN[i][2]);
    }
}
