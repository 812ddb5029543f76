// What an instructor and a student read after a class is graded.
#include "report/coloured_c.h"
#include "report/style_changes.h"
#include "tests/outcomes.h"

static const char *grade(const char *copy, struct strings variables) {
    struct strings words = STRINGS("grade", "LESSONS=24");
    strings_add_all(&words, variables);
    const struct ending ending = run(course_command(copy, words));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return strings_join(text_split(ending.output, " \n"), " ");
}

Test(reports, a_group_a_draft_and_a_doubt_are_each_told) {
    const char *copy = copy_course("24");
    const char *good = solution_of("compaction");
    write_text(copy, "class/Team Red_12_assignsubmission_file/compaction.c", good);
    write_text(copy, "class/Team Lost_13_assignsubmission_file/compaction.c", good);
    write_text(copy, "class/Team Blue_15_assignsubmission_file/essay.pdf", "%PDF-1.4");
    write_text(copy, "sheet.csv",
               "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission)\n"
               "Participant 12,Cy Other,,Team Blue,4,10,-\n"
               "Participant 13,Ada Example,Draft (not submitted),Team Red,3,10,"
               "\"Thursday, 1 October 2026, 9:26 PM\"\nParticipant 14,Bo Sample,,Team Red,,10,-\n");
    const char *printed = grade(copy, STRINGS("CLASS=class", "ROSTER=sheet.csv"));
    cr_expect(text_starts(printed, "Check whose work this is The work of Team Lost (13)"), "%s",
              printed);
    assert_has(printed, "Ada Example (13), Grade: 3 → 10");
    const json_t *results = results_in(copy);
    assert_graded(results, "12", "missing", 0, "Cy Other");
    assert_graded(results, "13", "passed", 100, "This is a draft");
    assert_graded(results, "13", "passed", 100, "2026-10-01 21:26:00");
    assert_graded(results, "14", "passed", 100, "the group Team Red");
    assert_graded(results, "unmatched-13", "passed", 100, "matches nobody");
    assert_has(read_text(copy, "reports/moodle-import.csv"), "Cy Other,,Team Blue,4,10");
    assert_has(read_text(copy, "reports/index.html"), "</header>\n<aside><h2>Check whose work");

    grade(copy, STRINGS("CLASS=class", "ROSTER=sheet.csv", "SECTION=team blue"));
    cr_expect_eq(json_array_size(json_object_get(results_in(copy), "students")), 1);
    assert_lacks(read_text(copy, "reports/moodle-import.csv"), "Ada");
}

Test(reports, canvas_feedback_is_of_the_kind_that_was_handed_in) {
    const char *copy = copy_course("24");
    const char *wrong = compaction_with("return 0;");
    write_text(copy, "class/exampleada_4101_900_compaction.c", wrong);
    write_bytes(copy, "class/samplebo_4102_901_submission.zip",
                zip_of(PACKED(packed_text("compaction.c", wrong))));
    grade(copy, STRINGS("CLASS=class"));
    const char *folder = temporary_folder();
    unpack(path_join(copy, "reports/feedback.zip"), folder);
    const char *text = read_text(folder, "exampleada_4101_900_compaction.c");
    cr_expect(text_starts(text, "// Feedback for exampleada: 58.5 of 100\n"), "%s", text);
    assert_has(text, "// [ok]   erase_at: 18 of 18\n");
    assert_has(text, "//        - return 0;\n//        +     return 0;\n");
    unpack(path_join(folder, "samplebo_4102_901_submission.zip"), folder);
    const char *page = read_text(folder, "feedback.html");
    assert_has(page, "erase_at <small>18 of 18</small>");
    assert_has(page, "<ins>+     return 0;");
    assert_has(read_text(copy, "reports/index.html"),
               "<div class=\"who\"><a href=\"feedback/4101.html\">exampleada</a> · <a");
}

Test(reports, a_class_replaces_one_learners_reports_and_not_the_reverse) {
    const char *copy = copy_course("24");
    write_text(copy, "class/ada/compaction.c", solution_of("compaction"));
    COURSE(copy, "grade", "LESSON=24");
    cr_assert(is_file(path_join(copy, "reports/results.json")));
    assert_has(grade(copy, STRINGS("CLASS=class")), " 1 student graded");
    cr_expect_not(is_folder(path_join(copy, "backups")));
    assert_has(COURSE(copy, "grade", "LESSON=24").output, "Moved to a backup");
}

Test(reports, out_loses_nothing_and_is_never_a_student) {
    const char *copy = copy_course("24");
    write_text(copy, "class/ada/compaction.c", solution_of("compaction"));
    write_text(copy, "class/out/grades.csv", "id,name\nada,Ada Example\n");
    assert_has(grade(copy, STRINGS("CLASS=class", "OUT=class/out", "ROSTER=class/out/grades.csv")),
               "Moved to a backup class/out held 1 file");
    const char *backups = path_join(copy, "backups");
    cr_expect_str_eq(read_text(backups, folder_files(backups).items[0]),
                     "id,name\nada,Ada Example\n");
    assert_has(grade(copy, STRINGS("CLASS=class")), " 1 student graded");
    assert_has(COURSE(copy, "grade", "CLASS=class", "OUT=class/ada").output,
               "holds students' work");

    assert_has(grade(copy, STRINGS("FROM=class/ada")), "feedback/, grades.csv, index.html");
    cr_expect_str_neq(json_get_text(results_in(copy), "sandbox"), "off");
    grade(copy, STRINGS("FROM=solutions"));
    cr_expect_str_eq(json_get_text(results_in(copy), "sandbox"), "off");
}

Test(reports, style_changes_show_each_place_before_and_after) {
    const struct strings changes =
        style_changes("a;\nif(x){b;}\nc;\n\n\nd; \n", "a;\nif (x) {\n b;\n}\nc;\n\nd;\n");
    cr_expect_str_eq(strings_join(changes, "|"),
                     "line 2|- if(x){b;}|+ if (x) {|+  b;|+ }|line 5|- |- d;·|+ d;");
}

Test(reports, coloured_code_is_still_text) {
    cr_expect_str_eq(strings_join(coloured_lines("int a<1; /* <b>\n& */ \"</i>\"\n"), "|"),
                     "<i class=\"c-keyword\">int</i> a&lt;<i class=\"c-number\">1</i>; "
                     "<i class=\"c-comment\">/* &lt;b&gt;</i>|<i class=\"c-comment\">&amp; */ </i>"
                     "<i class=\"c-text\">&quot;&lt;/i&gt;&quot;</i>");
}
