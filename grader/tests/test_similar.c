// make similar, on made-up classes.
#include "base/file.h"
#include "invented.h"
#include "outcomes.h"
#include "support.h"

enum {
    CLASS_SIZE = 12
};

static const char *class_of_strangers(void) {
    const char *copy = copy_course("2,21");
    write_text(copy, "assignments/sums/cases/1.in", "");
    write_text(copy, "assignments/sums/cases/1.out", "");
    for (unsigned i = 0; i < CLASS_SIZE; i++) {
        write_text(copy, format("class/s%u.c", i), strings_join(invented_functions(i), ""));
    }
    return copy;
}

// Other names, comments and layout, and the functions in reverse.
static const char *disguised(unsigned seed) {
    const struct strings functions = invented_functions(seed);
    const char *text = "";
    for (size_t i = 0; i < functions.count; i++) {
        text = format("/* all my own work */\n%s%s", functions.items[i], text);
    }
    return text_replace(text_replace(text_replace(text, "left", "x"), "part_", "step"), ";\n",
                        " ; // yes\n\n");
}

Test(similar, a_disguised_copy_comes_first_and_nobody_else_is_shown) {
    const char *copy = class_of_strangers();
    write_text(copy, "class/<b>copier.c", disguised(3));

    assert_has(COURSE(copy, "similar", "CLASS=class", "LESSONS=sums").output,
               "1 group worth a look");

    const char *table = read_text(copy, "reports/similar.csv");
    cr_assert(text_starts(table, "lesson,first,second,score\r\nsums,<b>copier,s3,0.9"), "%s",
              table);
    for (unsigned i = 0; i < CLASS_SIZE; i++) {
        cr_expect_geq(text_occurrences(table, format(",s%u,", i)), 3);
    }
    const char *page = read_text(copy, "reports/similar.html");
    cr_assert_eq(text_occurrences(page, "<details>"), 1);
    assert_has(page, "&lt;b&gt;copier and s3");
    assert_has(page, "<span class=\"rare\">    <i");
    assert_has(page, "no proof");
}

Test(similar, an_earlier_class_is_searched_too) {
    const char *copy = class_of_strangers();
    write_text(copy, "2025/old.c", disguised(5));
    write_text(copy, "2025/older.c", disguised(100));

    cr_assert_eq(COURSE(copy, "similar", "CLASS=class", "LESSONS=sums", "ARCHIVE=2025").status, 0);

    assert_has(text_line(read_text(copy, "reports/similar.csv"), 2), "sums,s5,2025:old,");
}

Test(similar, the_courses_own_solution_is_found_however_many_hand_it_in) {
    const char *copy = class_of_strangers();
    const struct exercise *lesson = real_lesson("battleship-ai");
    for (int i = 0; i < CLASS_SIZE; i++) {
        write_text(copy, format("many/s%d/%s", i, lesson->source_name),
                   i == 0 ? read_text(".", exercise_solution_path(lesson))
                          : solution_of("battleship-ai"));
    }

    assert_has(COURSE(copy, "similar", "CLASS=many", "LESSONS=21").output,
               "1 group worth a look; 1 file with the solution's gap");

    assert_has(read_text(copy, "reports/similar.csv"), "battleship-ai,s7,solution,");
}

Test(similar, short_answers_and_the_skeleton_accuse_nobody) {
    const char *copy = class_of_strangers();
    const char *skeleton = read_text(copy, exercise_starter_path(real_lesson("battleship-ai")));
    for (unsigned i = 0; i < 3; i++) {
        write_text(copy, format("short/s%u/numbers.c", i), solution_of("numbers"));
        write_text(copy, format("short/s%u/battleship_ai.c", i),
                   format("%s%s", skeleton, strings_join(invented_functions(i), "")));
    }

    const char *said = COURSE(copy, "similar", "CLASS=short", "LESSONS=2,21").output;

    assert_has(said, "02 numbers: too short to tell");
    assert_has(said, "21 battleship-ai: no pair stands out");
    assert_lacks(read_text(copy, "reports/similar.html"), "<details>");
}
