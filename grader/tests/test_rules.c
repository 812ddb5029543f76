// The rules about the source, on texts that are never compiled.
#include "explain/remarks.h"
#include "tests/support.h"
#include "verdict/members.h"
#include "verdict/own_main.h"
#include "verdict/rules.h"
#include "verdict/style_rules.h"
#include "verdict/switches.h"

static bool read_rules(const char *words, struct rules *rules, struct error *error) {
    const struct setting setting = {
        .path = "lesson.ini", .line = 7, .section = "rules", .name = "f", .value = words};
    return rules_read(&setting, rules, error);
}

static bool breaks(const char *words, struct sources files) {
    struct rules rules = {0};
    MUST(read_rules(words, &rules, &error));
    return rule_breach(&rules.items[0], files).kind != FINDING_NONE;
}

Test(rules, a_function_is_judged_with_all_that_it_uses) {
    static const char ARRAY[] = "no static array";
    static const struct {
        const char *rule;
        const char *source;
        bool is_broken;
    } CASES[] = {
        {"calls qsort", "void f(void) { qsort(a, 1, 1, c); }", false},
        {"calls qsort", "static void g(void) { qsort(a, 1, 1, c); } void f(void) { g(); }", false},
        {"calls qsort", "#define SORT(a) qsort(a, 1, 1, c)\nvoid f(void) { SORT(a); }", false},
        {"calls qsort", "void f(void) { /* qsort */ puts(\"qsort\"); }", true},
        {"calls qsort", "void g(void) { qsort(a, 1, 1, c); } void f(void) {}", true},
        {"recursion", "int f(int n) { return n ? 2 * f(n - 1) : 0; }", false},
        {"recursion", "int g(int n) { return g(n); } int f(int n) { return g(n); }", false},
        {"recursion", "int g(int); int f(int n) { return g(n); } int g(int n) { f(n); }", false},
        {"recursion", "int f(int n); int f(int n) { while (n) { n--; } return 0; }", true},
        {ARRAY, "void f(void) { static int a[9]; }", true},
        {ARRAY, "int n = 0, a[9]; void g(void) { a[0] = 1; } void f(void) { g(); }", true},
        {ARRAY, "struct s { int a[9]; }; static struct s t; void f(void) { t.a[0] = 1; }", true},
        {ARRAY, "typedef int row[9]; void f(void) { static row r; }", true},
        {ARRAY, "void f(int size) { char item[size]; static int calls; }", false},
        {ARRAY, "static const char N[] = \"f\"; void f(void) { puts(N); }", false},
        {ARRAY, "int values[] = {1}; void f(int values[]) { values[0] = 1; }", false},
        {ARRAY, "int a[9]; void f(void) {} int main(void) { a[0] = 1; f(); }", false},
        {ARRAY, "static void g(int a[]); void f(void) { g(0); }", false},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        cr_expect_eq(breaks(CASES[i].rule, sources_of("a.c", CASES[i].source)), CASES[i].is_broken,
                     "%s: %s", CASES[i].rule, CASES[i].source);
    }
}

Test(rules, they_hold_across_the_files_of_a_project) {
    struct sources files = sources_of("a.c", "void f(void) { g(); }");
    APPEND(files, (struct source){"b.c", "b.c", "int a[9]; void g(void) { qsort(a); }", false});
    APPEND(files, (struct source){"c.h", "c.h", "\n#include <sanitizer/asan_interface.h>", false});
    cr_expect_not(breaks("calls qsort", files));
    cr_expect(breaks("no static array", files));
    const struct place place = find_check_switch(files, &(struct verdict){0}).fault;
    cr_expect(text_equal(place.file, "c.h") && place.line == 2);
}

Test(rules, one_that_does_not_exist_is_refused) {
    struct error error;
    cr_assert_not(read_rules("recursion, loops", &(struct rules){0}, &error));
    assert_has(error.message, "lesson.ini:7: \"loops\" is not a rule");
}

Test(rules, advice_earns_a_remark_only_when_it_is_not_taken) {
    const struct exercise *lesson = real_lesson("hanoi-solver");
    const struct verdict pass = verdict_of(STATUS_PASSED, NULL);
    const char *loops =
        read_text(exercise_path(lesson, FOLDER_SOLUTION, "alternatives"), "with_loops.c");
    assert_has(remark_on_advice(answer_of_text(lesson, "a.c", loops), &pass),
               "plan_pile, moves_to_gather, first_gathering_move with recursion");
    cr_expect_null(
        remark_on_advice(answer_of_text(lesson, "a.c", solution_of("hanoi-solver")), &pass));
}

Test(rules, a_switch_for_the_sanitizers_is_found_and_named) {
    static const struct {
        const char *source;
        const char *name; // "" for none
    } CASES[] = {
        {"__attribute__((noinline, __no_sanitize__(\"address\"))) int f();", "no_sanitize"},
        {"[[gnu::no_sanitize_address]] int f();", "no_sanitize_address"},
        {"#define QUIET no_sanitize_undefined\n", "no_sanitize_undefined"},
        {"#undef no_sanitize\n", "no_sanitize"},
        {"_Pragma(\"clang attribute push(__attribute__((no_sanitize(\\\"address\\\"))))\")",
         "no_sanitize"},
        {"#pragma GCC optimize(\"O2\", \"-fwrapv\")\n", "wrapv"},
        {"void f(void) { __lsan_disable(); }", "__lsan_disable"},
        {"void f(void) __asm__(\"__ls\" \"an_disable\");", "__lsan_disable"},
        {"#ifdef __SANITIZE_ADDRESS__\n#endif\n", "__SANITIZE_ADDRESS__"},
        {"// no_sanitize\nint no_sanitize; char *s = \"no_sanitize __asan_x\";", ""},
        {"#define NOTE \"no_sanitize is banned\"\n#pragma GCC optimize(\"O2\")\n", ""},
        {"__attribute__((unused)) static int optimize(int wrapv);", ""},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const struct finding finding =
            find_check_switch(sources_of("a.c", CASES[i].source), &(struct verdict){0});
        cr_expect_str_eq(finding.name == NULL ? "" : finding.name, CASES[i].name, "%s: %s",
                         CASES[i].source, finding.name);
    }
}

Test(rules, clang_format_may_be_off_for_a_table_but_not_for_a_function) {
    static const struct {
        const char *source;
        int line;
    } CASES[] = {
        {"int a;\n// clang-format off\nint f(void) { return 1; }\n", 2},
        {"int f(void) {\n/* clang-format off */ g(); return 1; /* clang-format on */\n}\n", 2},
        {"// clang-format off: mine\nint f(void) { return 1; }\n// clang-format on\n", 1},
        {"// clang-format off\nint a[] = {1,  2};\n// clang-format on\nint f() { return 1; }\n", 0},
        {"int f() {\n// clang-format off\nint a[] = {1};\nint b[] = {2};\n// clang-format on\n"
         "return a[0] + b[0];\n}\n",
         0},
        {"// Never write clang-format off.\nint f(void) { puts(\"// clang-format off\"); }\n", 0},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        cr_expect_eq(find_style_switch(sources_of("a.c", CASES[i].source)).line, CASES[i].line,
                     "%s", CASES[i].source);
    }
}

Test(rules, layouts_agree_only_where_versions_of_clang_format_do_not) {
    static const struct {
        const char *one;
        const char *other;
        bool agree;
    } CASES[] = {
        {"x = (n)*100;\n", "x = (n) * 100;\n", true},
        {"x = (n)*100 + y;\n", "x = (n) * 100 +\n    y;\n", true},
        {"int(*rows)[3];\n", "int (*rows)[3];\n", true},
        {"again : {\n}\n", "again: {\n}\n", true},
        {"f();\n{ n++; }\n", "f();\n{\n    n++;\n}\n", true},
        {"#define P(x) \\\n    { x, 1 }\n", "#define P(x) {x, 1}\n", true},
        {"x = (a + b)*c;\n", "x = (a + b) * c;\n", false},
        {"x=(n)*100;\n", "x = (n) * 100;\n", false},
        {"x = a +\n    b;\n", "x = a + b;\n", false},
        {"if (a) { n++; }\n", "if (a) {\n    n++;\n}\n", false},
        {"if (a) {\n  x = (n)*2;\n}\n", "if (a) {\n    x = (n) * 2;\n}\n", false},
        {"f(); \n", "f();\n", false},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        cr_expect(layout_agrees(CASES[i].one, CASES[i].other) == CASES[i].agree &&
                      layout_agrees(CASES[i].other, CASES[i].one) == CASES[i].agree,
                  "%s", CASES[i].one);
    }
}

Test(rules, members_are_checked_only_where_a_macro_can_break_nothing) {
    static const char USE[] = "void f(void) { strcpy(p->name, s); }\n";
    static const char *const OBSTACLES[] = {
        "struct s { int n; char name[]; };",
        "char *strcat(char *to, const char *from);",
        "void g(void) { memcpy(a, (int[]){1, 2}, 8); }",
    };
    cr_expect(members_can_be_checked(sources_of("a.c", USE)));
    cr_expect_not(members_can_be_checked(sources_of("a.c", "void f(void) { strcpy(a, s); }")));
    for (size_t i = 0; i < COUNT(OBSTACLES); i++) {
        cr_expect_not(members_can_be_checked(sources_of("a.c", format("%s%s", USE, OBSTACLES[i]))),
                      "%s", OBSTACLES[i]);
    }
}

Test(rules, a_main_is_left_out_only_if_its_end_is_plain) {
    const struct sources rest = without_main(sources_of("a.c", "int main() {\n x;\n}\nint y;\n"));
    cr_expect_str_eq(rest.items[0].text, "            \n   \n \nint y;\n");
    cr_expect_eq(
        without_main(sources_of("a.c", "int main() {\n if (x) {\n}\nint f() {\n}\n")).count, 0);
}
