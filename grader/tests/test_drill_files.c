// Drills without a process: their files, the learner's copies, and predictions.
#include "course/drill_copy.h"
#include "course/drills.h"
#include "explain/prediction_story.h"
#include "report/layout.h"
#include "tests/support.h"

#define TOP(kind) "// format: 1\n// kind: " kind "\n// step: 2\n// title: Sums\n//\n// Well?\n\n"

static const char FIX[] = TOP("fix") "int main(void) {\n"
                                     "    // BEGIN GAP\n"
                                     "    //| faulty();\n"
                                     "    mended();\n"
                                     "    // END GAP\n"
                                     "}\n\n"
                                     "// INPUT\n// 3 4\n// OUTPUT\n//   7\n//\n// done\n"
                                     "// OUTPUT\n// none\n"
                                     "// WHY\n// One reason,\n// and another.\n";

static const char PREDICT[] = TOP("predict") "int main(void) {\n    go(1);\n}\n\n"
                                             "// INPUT\n// 12 eggs\n"
                                             "// OUTPUT\n// one two\n//\n//  three\n"
                                             "// WHY\n// Because.\n";

static struct drill parsed(const char *text) {
    struct drill drill;
    MUST(drill_parse(text, "drills/sums.c", &drill, &error));
    return drill;
}

static const char *copy_predicting(const struct drill *drill, const char *prediction) {
    return replaced(drill_copy(drill), "\n\n*/", format("\n%s*/", prediction));
}

Test(drill_files, a_file_is_read_into_its_parts) {
    const struct drill drill = parsed(FIX);
    cr_assert_str_eq(drill.name, "sums");
    cr_assert(drill.kind == DRILL_FIX && drill.step == 2 && drill.runs.count == 2);
    cr_assert_str_eq(drill.title, "Sums");
    cr_assert_str_eq(drill.question, "Well?\n");
    cr_assert_str_eq(drill_answer(&drill), "int main(void) {\n    mended();\n}\n");
    cr_assert_str_eq(drill_unanswered(&drill), "int main(void) {\n    faulty();\n}\n");
    cr_assert_str_eq(drill.runs.items[0].input, "3 4\n");
    cr_assert_str_eq(drill.runs.items[0].output, "  7\n\ndone\n");
    cr_assert_str_eq(drill.runs.items[1].input, "");
    cr_assert_str_eq(drill.why, "One reason, and another.");
}

Test(drill_files, a_faulty_file_is_refused_with_its_line_and_cause) {
    static const struct {
        const char *old;
        const char *replacement;
        const char *message;
    } FAULTS[] = {
        {"format: 1", "format: 2", "sums.c:1: this course reads drills of format 1"},
        {"kind: fix", "kind: mend", "sums.c:2: the kind is predict, fix, order or write"},
        {"step: 2", "step: last", "sums.c:3: the step is a whole number"},
        {"title:", "titel:", "sums.c:4: a drill has no field titel. Did you mean title?"},
        {"// step: 2\n", "", "lack `// step: ...`"},
        {"// Well?\n", "", "the question must follow"},
        {"Well?\n\n", "Well?\n// BEGIN GAP\n", "an empty line must part the question"},
        {"    // END GAP\n", "", "sums.c:9: this gap has no `// END GAP`"},
        {"// OUTPUT\n// none", "// INPUT\n// none", "sums.c:23: expected `// OUTPUT`"},
        {"// WHY\n", "", "expected `// WHY`"},
        {"another.\n", "another.\nint more;\n", "nothing may follow the reason"},
        {"kind: fix", "kind: predict", "needs no gap, and one OUTPUT"},
        {"kind: fix", "kind: order", "needs one gap, with lines to shuffle"},
    };
    for (size_t i = 0; i < COUNT(FAULTS); i++) {
        struct drill drill;
        struct error error;
        const char *text = replaced(FIX, FAULTS[i].old, FAULTS[i].replacement);
        cr_assert_not(drill_parse(text, "sums.c", &drill, &error), "%s", FAULTS[i].message);
        assert_has(error.message, FAULTS[i].message);
    }
}

Test(drill_files, a_copy_has_the_question_and_gives_nothing_away) {
    const struct drill fix = parsed(FIX);
    assert_has(drill_copy(&fix), "// Well?\n");
    assert_has(drill_copy(&fix), "{\n    faulty();\n}");
    const struct strings secrets = STRINGS("mended", "GAP", "reason", "done");
    for (size_t i = 0; i < secrets.count; i++) {
        assert_lacks(drill_copy(&fix), secrets.items[i]);
    }
    const struct drill predict = parsed(PREDICT);
    assert_has(drill_copy(&predict), "Its input is\n//\n//     12 eggs\n");
    assert_lacks(drill_copy(&predict), "three");
}

Test(drill_files, shuffled_lines_are_all_there_unindented_and_out_of_order) {
    const char *text = replaced(replaced(FIX, "kind: fix", "kind: order"), "    mended();\n",
                                "    if (x) {\n        y();\n    }\n");
    for (int i = 0; i < 50; i++) {
        struct drill drill = parsed(text);
        drill.name = format("name-%d", i);
        const char *copy = replaced(drill_copy(&drill), "\n    faulty();", "");
        assert_has(copy, "\n    if (x) {\n");
        assert_has(copy, "\n    y();\n");
        assert_has(copy, "\n    }\n");
        assert_lacks(copy, "if (x) {\n    y();\n    }\n");
    }
}

Test(drill_files, a_prediction_is_judged_line_by_line) {
    static const struct {
        const char *prediction;
        enum prediction_outcome outcome;
        const char *story;
    } CASES[] = {
        {"one two\n\n three\n", PREDICTION_RIGHT, NULL},
        {"\n\none two \t\n \n three ", PREDICTION_RIGHT, NULL},
        {"\n  \n", PREDICTION_EMPTY, "no prediction yet"},
        {"one  two\n", PREDICTION_WRONG,
         "you wrote   one··two\n  it prints   one·two\n                  ^"},
        {"One two\n\n three\n", PREDICTION_WRONG, "on line 1"},
        {"one two\n three\n", PREDICTION_WRONG, "it prints   (an empty line)"},
        {"one two\n\nthree\n", PREDICTION_WRONG, "on line 3"},
        {"one two\n", PREDICTION_WRONG, "you wrote   (nothing more)"},
        {"one two\n\n three\nfour\n", PREDICTION_WRONG, "it prints   (nothing more)"},
    };
    const struct drill drill = parsed(PREDICT);
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const struct prediction prediction =
            prediction_judge_copy(&drill, copy_predicting(&drill, CASES[i].prediction));
        cr_assert_eq(prediction.outcome, CASES[i].outcome, "%s", CASES[i].prediction);
        if (CASES[i].story != NULL) {
            const struct story story = story_of_prediction(&prediction);
            assert_has(story_in_full(&story), CASES[i].story);
        }
    }
}

Test(drill_files, a_damaged_copy_is_told_from_a_wrong_prediction) {
    const struct drill drill = parsed(PREDICT);
    const char *copy = copy_predicting(&drill, "two\n");
    cr_assert_eq(prediction_judge_copy(&drill, drill_answer(&drill)).outcome, PREDICTION_NO_PLACE);
    cr_assert_eq(prediction_judge_copy(&drill, replaced(copy, "go(1)", "go(2)")).outcome,
                 PREDICTION_OTHER_PROGRAM);
    cr_assert_eq(prediction_judge_copy(&drill, replaced(copy, "go(1);", "go( 1 ); // 1")).outcome,
                 PREDICTION_WRONG);
}
