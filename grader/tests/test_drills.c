// Drills as a learner meets them, and the course's own promises about how many it has.
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

#include "course/drill_copy.h"
#include "course/drills.h"
#include "tests/pseudo_terminal.h"

#define KNOCK "starter/01-first-program/drills/knock-knock.c"
#define MORNING "starter/01-first-program/drills/good-morning.c"
#define STRIKES "starter/04-loops/drills/thirteen-strikes.c"

enum {
    LAST_EARLY_LESSON = 13,
    LAST_LESSON = 28,
    FEWEST_EARLY_DRILLS = 8,
    FEWEST_LATE_DRILLS = 4
};

static const char KNOCKS[] = "Knock, knock.\nWho is there?\n";

static struct drill real_drill(const char *name) {
    struct drill drill;
    MUST(course_drill(real_course(), name, &drill, &error) != NULL);
    return drill;
}

static void predict(const char *copy, const char *prediction) {
    const struct drill drill = real_drill("knock-knock");
    write_text(copy, KNOCK, replaced(drill_copy(&drill), "\n*/", format("%s*/", prediction)));
}

static void set_saved_time(const char *copy, const char *path, time_t seconds) {
    const struct timespec times[] = {{.tv_sec = seconds}, {.tv_sec = seconds}};
    cr_assert_eq(utimensat(AT_FDCWD, path_join(copy, path), times, 0), 0);
}

static void assert_quota(const struct exercise *lesson, struct drills drills) {
    const bool is_early = lesson->number <= LAST_EARLY_LESSON;
    size_t kinds[DRILL_KIND_COUNT] = {0};
    bool has_whole_program = false;
    for (size_t i = 0; i < drills.count; i++) {
        kinds[drills.items[i].kind]++;
        has_whole_program = has_whole_program || text_is_empty(drill_unanswered(&drills.items[i]));
    }
    cr_expect_geq(drills.count, is_early ? FEWEST_EARLY_DRILLS : FEWEST_LATE_DRILLS, "%s",
                  lesson->id);
    cr_expect(kinds[DRILL_PREDICT] > 0 && kinds[DRILL_FIX] > 0, "%s", lesson->id);
    cr_expect(!is_early || (kinds[DRILL_ORDER] > 0 && has_whole_program), "%s", lesson->id);
}

// Lessons that an instructor adds after these need have none.
Test(drills, each_lesson_of_the_course_has_enough_of_each_kind) {
    const struct exercises lessons = real_course()->lessons;
    for (size_t i = 0; i < lessons.count && lessons.items[i]->number <= LAST_LESSON; i++) {
        struct drills drills;
        MUST(drills_read(lessons.items[i], &drills, &error));
        assert_quota(lessons.items[i], drills);
    }
}

Test(drills, a_prediction_comes_before_its_answer_and_leads_to_the_next_drill) {
    const char *copy = copy_course("1");
    assert_has(COURSE(copy, "next").output, "practise as you read: 0 of 10 drills done");
    assert_has(COURSE(copy, "drill").output, "drill 1 of 10: knock-knock");
    assert_has(read_text(copy, KNOCK), PREDICTION_BEGINS);
    assert_has(COURSE(copy, "drill", "ANSWER=yes").output, "Have a try first");
    assert_has(COURSE(copy, "run", "DRILL=knock-knock").output, "Write your prediction first");
    assert_has(COURSE(copy, "trace", "DRILL=knock-knock").output, "Write your prediction first");
    assert_has(COURSE(copy, "drill").output, "no answer yet");

    predict(copy, "Knock, knock.\nWho is there?\nNobody.\n");
    const struct ending wrong = COURSE(copy, "drill");
    cr_assert_neq(wrong.status, 0);
    assert_has(wrong.output, "parts from the output on line 3");
    assert_has(wrong.output, "make trace DRILL=knock-knock");
    assert_lacks(wrong.output, "Statements run in order");
    assert_has(COURSE(copy, "drill", "ANSWER=yes").output, "      Who is there?\n");
    assert_has(COURSE(copy, "solution", "DRILL=knock-knock").output, "That is what it prints");
    assert_has(COURSE(copy, "run", "DRILL=knock-knock").output, KNOCKS);

    predict(copy, KNOCKS);
    const struct ending right = COURSE(copy, "drill");
    cr_assert_eq(right.status, 0);
    assert_has(right.output, "Statements run in order");
    assert_has(right.output, "drill 2 of 10: good-morning");
    assert_has(COURSE(copy, "progress").output, "1/10 drills done");
    tree_remove(path_join(copy, KNOCK));
    assert_has(COURSE(copy, "progress").output, "0/10 drills done");
}

Test(drills, any_repair_passes_and_a_memorised_output_does_not) {
    const char *copy = copy_course("4");
    assert_has(COURSE(copy, "drill", "DRILL=thirteen-strike").output, "mean thirteen-strikes?");
    assert_has(COURSE(copy, "drill", "DRILL=thirteen-strikes").output, "has one fault");
    assert_has(COURSE(copy, "drill").output, "dong·dong·dong·dong");
    edit_text(copy, STRIKES, "i <= hour", "i < 3");
    cr_assert_neq(COURSE(copy, "drill").status, 0);
    assert_has(COURSE(copy, "drill", "ANSWER=yes").output, "+     for (int i = 0; i < hour; i++)");

    edit_text(copy, STRIKES, "int i = 0; i < 3", "int i=1;i<=hour");
    assert_has(COURSE(copy, "check", "DRILL=thirteen-strikes").output, "✓ Right");
    cr_assert_eq(COURSE(copy, "format", "DRILL=thirteen-strikes").status, 0);
    assert_has(read_text(copy, STRIKES), "int i = 1; i <= hour");
    assert_has(COURSE(copy, "reset", "DRILL=thirteen-strikes").output, "backups/");
    assert_has(read_text(copy, STRIKES), "int i = 0; i <= hour");
}

Test(drills, a_drill_of_another_lesson_is_in_hand_until_a_lesson_is_saved) {
    const char *copy = copy_course("1,4");
    COURSE(copy, "drill", "DRILL=thirteen-strikes");
    assert_has(COURSE(copy, "drill", "ANSWER=yes").output, "DRILL=thirteen-strikes");
    set_saved_time(copy, STRIKES, 1);
    assert_has(COURSE(copy, "drill").output, "knock-knock");
    set_saved_time(copy, STRIKES, time(NULL) + 3600);
    assert_has(COURSE(copy, "drill").output, "knock-knock");
}

Test(drills, a_lesson_needs_none_and_a_broken_one_blocks_no_other_command) {
    const char *copy = copy_course("1");
    predict(copy, KNOCKS);
    write_text(copy, "lessons/01-first-program/drills/knock-knock.c", "// kind: fix\n");
    assert_has(COURSE(copy, "drill").output, "knock-knock.c:2: the lines at the top lack");
    cr_assert_eq(COURSE(copy, "next").status, 0);
    tree_remove(path_join(copy, "lessons/01-first-program/drills"));
    assert_has(COURSE(copy, "drill").output, "has no drills");
    assert_lacks(COURSE(copy, "next").output, "drill");
    assert_lacks(COURSE(copy, "progress").output, "drill");
}

Test(drills, watch_checks_a_drill_when_it_is_saved_and_goes_back_to_the_tasks) {
    const char *copy = copy_course("1");
    struct terminal terminal = start_watching(copy);
    await(&terminal, "0 of 4 tasks");
    press(&terminal, 'd');
    await(&terminal, "Follow the statements");
    predict(copy, "Nobody.\n");
    await(&terminal, "parts from the output on line 1");
    press(&terminal, 'a');
    await(&terminal, "That is what it prints");
    predict(copy, KNOCKS);
    await(&terminal, "Press d for the next drill");
    press(&terminal, 'd');
    await(&terminal, "Put the shuffled lines in order");
    const struct drill morning = real_drill("good-morning");
    write_text(copy, MORNING, drill_answer(&morning));
    await(&terminal, "a name must be exact");
    press(&terminal, 'b');
    await(&terminal, "0 of 4 tasks");
    press(&terminal, 'q');
    await(&terminal, "\033[?1049l");
}

Test(drills, a_handout_has_them_and_none_of_the_instructors_copies) {
    const char *copy = copy_course("1");
    predict(copy, KNOCKS);
    cr_assert_eq(COURSE(copy, "handout").status, 0);
    const char *handout = path_join(copy, "build/handout");
    assert_has(COURSE(handout, "progress").output, "0/10 drills done");
    assert_has(COURSE(handout, "drill", "ANSWER=yes", "FORCE=1").output, "Who is there?");
}

Test(drills, one_is_never_graded_as_a_lessons_file) {
    const char *copy = copy_course("1");
    const struct drill drill = real_drill("little-house");
    const char *program = format("%s%s", drill_copy(&drill), solution_of("1"));
    const struct strings places =
        STRINGS("starter/01-first-program/drills/first_program.c", "drills/house.c",
                "little-house (1).c", "first_program.c");
    for (size_t i = 0; i < places.count; i++) {
        const char *hand_in = path_join(copy, format("hand-in-%zu", i));
        write_text(hand_in, places.items[i], program);
        COURSE(copy, "grade", format("FROM=%s", hand_in), "OUT=out");
        assert_has(read_text(copy, "out/results.json"),
                   i + 1 < places.count ? "\"missing\"" : "\"passed\",");
    }
}
