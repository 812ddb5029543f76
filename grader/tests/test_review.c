// Each lesson check, shown failing on a lesson that is broken in one way.
#include <stdlib.h>
#include <unistd.h>

#include "author/review.h"
#include "check/cache.h"
#include "tests/support.h"

#define SOLUTION "solutions/29-dice/dice.c"
#define TEXT "lessons/29-dice/README.md"
#define TESTS "tests/29-dice/test_dice.c"
#define MISTAKE "solutions/29-dice/mistakes/picks-the-lower.txt"

#define DRILL_PATH "lessons/29-dice/drills/six.c"
#define DRILL(kind, statements, output)                                                            \
    "// format: 1\n// kind: " kind "\n// step: 1\n// title: Six\n// Well?\n\n#include <math.h>\n"  \
    "#include <stdio.h>\nint main(void) {\n" statements "}\n// OUTPUT\n// " output                 \
    "\n// WHY\n// So.\n"
#define GAP(stub, answer) "// BEGIN GAP\n//| " stub "\n" answer "\n// END GAP\n"
#define PRINT(value) "printf(\"%d\\n\", " value ");\n"

static const struct breakage {
    const char *check;
    const char *path;
    const char *old; // NULL to write the whole file
    const char *replacement; // NULL to remove it
    const char *complaint;
} BREAKAGES[] = {
    {"solution", SOLUTION, "7 - face", "8 - face", "does not pass under gcc"},
    {"solution", SOLUTION, "    return 7 - face;", "    int spare;\n    return 7 - face;",
     "unused variable"},
    {"solution", SOLUTION, "7 - face", "7-face", "clang-format would change it"},
    {"solution", SOLUTION, "// BEGIN GAP roll_total", "// BEGIN GAP roll",
     "dice.c:13: lesson.ini has no task roll"},
    {"solution", TESTS, "Test(roll_total", "Test(total",
     "has tests for total, which is not a task"},
    {"skeleton", SOLUTION, "// TODO: return the face underneath.", "// The face underneath.",
     "dice.c:5: this gap's `//|` lines have no TODO"},
    {"skeleton", SOLUTION, "underneath.\n    //| return 0;",
     "underneath.\n    //| return 7 - face;", "earns the task opposite_face"},
    {"skeleton", SOLUTION, "underneath.\n    //| return 0;", "underneath.", "warns at line"},
    {"steps", SOLUTION, "7 - face", "roll_total(3, 4) - face",
     "opposite_face cannot be earned without the later ones"},
    {"mistakes", MISTAKE, NULL, NULL, "at least 3 named mistakes"},
    {"mistakes", MISTAKE, "first < second", "first >= second", "passes higher_face under clang"},
    {"mistakes", MISTAKE, "cause: wrong_answer", "cause: leak",
     "as wrong_answer under gcc, not as leak"},
    {"mistakes", MISTAKE, "says: the higher face", "says: the moon", "does not say \"the moon\""},
    {"mistakes", MISTAKE, "first > second", "first > third", "It has this 0 times"},
    {"alternatives", "solutions/29-dice/alternatives/empty.c", NULL, "int x;\n",
     "empty.c: does not pass"},
    {"alternatives", "solutions/29-dice/alternatives/empty.c", NULL, "int x;\n",
     "does not link to and compare"},
    {"examples", TEXT, "```output\n15", "```output\n16",
     "README.md:15: the text says that this example prints"},
    {"examples", TEXT, "24 - hours_gone;", "24 - hours_gone", "expected ';'"},
    {"examples", TEXT, "24 - hours_gone", "hours_gone * 2000000000",
     "fails with undefined_behavior"},
    {"examples", TEXT, "```c\n", "```c fails=leak\n", "should fail with leak"},
    {"drills", DRILL_PATH, NULL, DRILL("guess", "", "6"), "six.c:2: the kind is"},
    {"drills", DRILL_PATH, NULL, DRILL("predict", PRINT("6"), "6"), "never names the drill `six`"},
    {"drills", DRILL_PATH, NULL, DRILL("predict", PRINT("5"), "6"), "the answer does not pass"},
    {"drills", DRILL_PATH, NULL,
     DRILL("predict", "int big = 2147483647;\nbig = big + 1;\n" PRINT("6"), "6"),
     "drills/six.c:11"},
    {"drills", DRILL_PATH, NULL, DRILL("predict", PRINT("(int)sqrt(36)"), "6"),
     "six.c:10: `sqrt` is not taught"},
    {"drills", DRILL_PATH, NULL,
     DRILL("fix", GAP("int six = 2 * 3;", "int six = 6;") PRINT("six"), "6"),
     "the untouched drill should fail"},
    {"drills", DRILL_PATH, NULL,
     DRILL("order", GAP("int six = 4 - 1;", "int six = 3;\nsix = six * 2;") PRINT("six"), "6"),
     "the wrong line in place of `int six = 3;` should fail"},
    {"vocabulary", SOLUTION, "7 - face", "(int)sqrt(49) - face",
     "`sqrt` is not taught until lesson 30 later"},
    {"vocabulary", TEXT, "    return 0;", "    goto end;", "`goto` is in no lesson's `introduces`"},
    {"text", TEXT, "In this lesson", "In [this](nowhere.md) lesson",
     "the link to nowhere.md leads nowhere"},
    {"text", TEXT, "In this lesson", "In [this](#nothing) lesson",
     "the link to #nothing leads nowhere"},
    {"text", TEXT, "[Header](dice.h)", "Header", "should open with a link to dice.h"},
    {"text", TEXT, "`roll_total`", "That one", "never sets the task `roll_total`"},
    {"text", "lessons/29-dice/hints.md", "2. Both dice count, once each.\n", "",
     "`## roll_total` needs 3 numbered hints, and has 2"},
    {"text", "COURSE.md", "[Dice]", "[Die]", "COURSE.md: has no row"},
    {"files", "tests/29-dice/tset_more.c", NULL, "", "tset_more.c: is stray"},
};

// Lesson 29 from the template, after a lesson that teaches its keywords and
// before one that teaches sqrt.
static const char *course_with_dice(void) {
    const char *copy = copy_course("1");
    edit_text(copy, "lessons/01-first-program/lesson.ini", "introduces =", "introduces = if");
    const struct ending ending = COURSE(copy, "new-lesson", "NAME=29-dice");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    write_text(copy, "lessons/30-later/lesson.ini",
               "[lesson]\ntitle = x\nintroduces = sqrt\n[tasks]\na = 1\n");
    return copy;
}

static const char *problems_found(const char *name, const struct checker *gcc,
                                  const struct checker *clang) {
    struct course course;
    struct adviser adviser;
    MUST(course_read(&course, &error) && adviser_open(&course, &adviser, &error));
    struct reviewer reviewer = {.course = &course, .adviser = &adviser};
    APPEND(reviewer.checkers, gcc);
    APPEND(reviewer.checkers, clang);
    const struct lesson_check *check = LESSON_CHECKS;
    while (!text_equal(check->name, name)) {
        check++;
    }
    return strings_join(review_lesson(&reviewer, exercises_find(course.lessons, "dice"), check),
                        "\n");
}

Test(review, each_check_fails_on_a_lesson_that_is_broken_its_way) {
    const char *copy = course_with_dice();
    const struct checker *gcc = real_checker("gcc");
    const struct checker *clang = real_checker("clang");
    setenv("COURSE_CACHE", cache_folder(), 1);
    cr_assert_eq(chdir(copy), 0);
    struct strings shown = {0};
    for (const struct breakage *b = BREAKAGES; b < BREAKAGES + COUNT(BREAKAGES); b++) {
        const char *original = is_file(b->path) ? read_text(".", b->path) : NULL;
        tree_remove(b->path);
        if (b->replacement != NULL) {
            write_text(".", b->path,
                       b->old == NULL ? b->replacement
                                      : replaced(original, b->old, b->replacement));
        }
        const char *problems = problems_found(b->check, gcc, clang);
        cr_expect(text_has(problems, b->complaint), "Expected \"%s\" in:\n%s", b->complaint,
                  problems);
        strings_add_once(&shown, b->check);
        tree_remove(b->path);
        if (original != NULL) {
            write_text(".", b->path, original);
        }
    }
    cr_assert_eq(shown.count, LESSON_CHECK_COUNT);
}

Test(review, a_new_lesson_passes_every_check_and_has_no_survivor) {
    const char *copy = course_with_dice();
    const struct ending verified = COURSE(copy, "verify", "LESSON=dice");
    assert_has(verified.output, "10 passed, 0 failed");
    cr_assert_eq(COURSE(copy, "mutate", "LESSON=dice").status, 0);
    assert_has(COURSE(copy, "new-lesson", "NAME=dice").output, "There is a lesson 29-dice already");
    assert_has(COURSE(copy, "new-lesson", "NAME=../x").output, "Give NAME a slug");
}

Test(review, the_course_has_no_stray_folder_and_no_dead_link) {
    const char *copy = copy_course("1");
    write_text(copy, "solutions/77-orphan/x.c", "");
    const struct ending ending = COURSE(copy, "verify");
    assert_has(ending.output, "solutions/77-orphan: is stray");
    assert_has(ending.output, "COURSE.md: the link to lessons/02-numbers/README.md leads nowhere");
    cr_assert_neq(ending.status, 0);
}

Test(mutate, a_survivor_is_listed_with_its_line_and_so_is_a_stale_excuse) {
    const char *copy = course_with_dice();
    edit_text(copy, TESTS, "expect_int(\"roll_total\", roll_total(first, total - first), total);",
              "roll_total(1, 1);");
    edit_text(copy, "solutions/29-dice/equivalents.txt", "first >= second", "first < second");
    const struct ending ending = COURSE(copy, "mutate", "LESSON=dice");
    cr_assert_neq(ending.status, 0);
    assert_has(ending.output,
               SOLUTION ":16: survives\n  in: roll_total\n  line: return first + second;\n"
                        "  becomes: return first - second;");
    assert_has(ending.output, "equal-faces describes no survivor");
}

Test(starters, a_stale_skeleton_is_found_and_an_edited_one_is_backed_up) {
    const char *copy = course_with_dice();
    cr_assert_eq(COURSE(copy, "starters", "CHECK=1", "LESSON=dice").status, 0);
    write_text(copy, "starter/29-dice/dice.c", "my work");
    cr_assert_neq(COURSE(copy, "starters", "CHECK=1", "LESSON=dice").status, 0);
    assert_has(COURSE(copy, "starters", "LESSON=dice").output, "backups/");
    assert_has(read_text(copy, "starter/29-dice/dice.c"), "TODO");
    const char *backups = path_join(copy, "backups");
    cr_assert_str_eq(read_text(backups, folder_files(backups).items[0]), "my work");
}
