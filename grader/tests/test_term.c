// make term, on small made-up classes. The sections all set lesson 24, and most
// hand-ins are its solution, so that nearly every verdict comes from the cache.
#include "classroom/lateness.h"
#include "tests/outcomes.h"

#define HEADER "student,section,due,score,add,comment\n"

static const char TWO_WEEKS[] = "[term]\ntimezone = Europe/Madrid\n"
                                "late_percent_per_day = 10\nlate_days_most = 3\n"
                                "[week-1]\nlessons = 24\ndue = 2026-10-24 23:59\nweight = 10\n"
                                "[week-2]\nlessons = 24\ndue = 2026-11-02 23:59\nweight = 30\n"
                                "[week-3]\nlessons = 24\ndue = 2026-11-09 23:59\n";

static const char *term_with(const char *rules) {
    const char *copy = copy_course("24");
    write_text(copy, "classroom/term.ini", rules);
    return copy;
}

static void hand_in(const char *copy, const char *path) {
    write_text(path_join(copy, "classroom"), path, solution_of("compaction"));
}

static void to_blackboard(const char *copy, const char *folder, const char *id, const char *time) {
    hand_in(copy, format("%s/Lab_%s_attempt_2026-%s_compaction.c", folder, id, time));
}

// Returns what it printed, on one line.
static const char *run_term(const char *copy) {
    const struct ending ending = COURSE(copy, "term", "FROM=classroom");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return strings_join(text_split(ending.output, " \n"), " ");
}

static const char *marks_in(const char *copy) {
    return text_replace(read_text(copy, "reports/term.csv"), "\r", "");
}

static void assert_refused(const char *copy, const char *words) {
    const struct ending ending = COURSE(copy, "term", "FROM=classroom");
    cr_assert_neq(ending.status, 0, "%s", words);
    assert_has(strings_join(text_split(ending.output, " \n"), " "), words);
    cr_assert_not(is_file(path_join(copy, "reports/term.csv")));
}

static int days_after(const char *due, const char *handed_in) {
    struct deadline deadline;
    struct moment moment;
    MUST(deadline_read(due, &deadline, &error) && moment_read(handed_in, &moment, &error));
    return days_late(moment, deadline);
}

Test(term, a_deadline_lasts_to_the_end_of_its_minute_and_a_day_begun_counts_whole) {
    cr_assert_eq(days_after("2026-09-14 23:59", "2026-09-14 23:59:59"), 0);
    cr_assert_eq(days_after("2026-09-14 23:59", "2026-09-15 00:00:00"), 1);
    cr_assert_eq(days_after("2026-09-14", "2026-09-15 23:59:59"), 1);
    cr_assert_eq(days_after("2026-09-14 12:00", "2026-09-15 12:01:00"), 2);
    cr_assert_eq(days_after("2026-09-14 12:00", "2025-12-31 12:01:00"), 0);
}

Test(term, lateness_adjustments_and_weights_make_the_total) {
    const char *copy = term_with(TWO_WEEKS);
    to_blackboard(copy, "week-1", "ada", "10-24-23-59-59");
    to_blackboard(copy, "week-1", "bo", "10-25-23-30-00"); // a day of 25 hours
    to_blackboard(copy, "week-1", "cy", "10-28-00-00-00");
    to_blackboard(copy, "week-1", "di", "10-20-10-00-00");
    to_blackboard(copy, "week-1 (2)", "di", "10-26-10-00-00");
    to_blackboard(copy, "week-2", "ada", "11-05-09-00-00");
    to_blackboard(copy, "week-2", "bo", "11-01-09-00-00");
    to_blackboard(copy, "week-2", "eun", "11-01-09-00-00");
    run_term(copy);
    assert_has(marks_in(copy), "id,name,week-1,week-2,week-3,total\nada,ada,100,70,,77.5\n"
                               "bo,bo,90,100,,97.5\ncy,cy,0,0,,0\ndi,di,80,0,,20\n"
                               "eun,eun,0,100,,75\n");

    write_text(copy, "classroom/adjustments.csv",
               HEADER "ada,week-2,2026-11-04 23:59,,,<b>Agreed</b>\ncy,week-1,,85,5,\n"
                      "eun,week-1,,EX,,\n");
    const char *printed = run_term(copy);
    assert_has(marks_in(copy), "ada,ada,100,90,,92.5\nbo,bo,90,100,,97.5\ncy,cy,90,0,,22.5\n"
                               "di,di,80,0,,20\neun,eun,EX,100,,100\n");
    assert_has(printed, "ada, week-2: 70 → 90. The work earned 100%. The deadline was moved");
    assert_lacks(printed, "bo, week");
    const char *feedback = read_text(copy, "reports/week-2/feedback/ada.html");
    assert_has(feedback, "Your mark is 90%");
    assert_has(feedback, "&lt;b&gt;Agreed&lt;/b&gt;");

    edit_text(copy, "classroom/term.ini", "[term]\n", "[term]\ndrop_lowest = 1\n");
    run_term(copy);
    assert_has(marks_in(copy), "di,di,80,0,,80\neun,eun,EX,100,,100\n");
}

Test(term, a_moodle_student_is_one_row_though_their_number_changes) {
    static const char SHEET[] =
        "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission)\n"
        "Participant %d,Ada Example,ada@example.org,Submitted,,10.00,\"%s\"\n"
        "Participant %d,Bo Sample,bo@example.org,No submission,,10.00,-\n";
    const char *copy = term_with(TWO_WEEKS);
    hand_in(copy, "week-1/Ada Example_701_assignsubmission_file/compaction.c");
    hand_in(copy, "week-2/Ada Example_702_assignsubmission_file/compaction.c");
    write_text(copy, "classroom/week-1.csv",
               format(SHEET, 701, "Monday, 26 October 2026, 9:26 AM", 702));
    write_text(copy, "classroom/week-2.csv",
               format(SHEET, 702, "Monday, 2 November 2026, 11:59 PM", 701));
    run_term(copy);
    assert_has(marks_in(copy), "total\nada@example.org,Ada Example,80,100,,95\n"
                               "bo@example.org,Bo Sample,0,0,,0\n");
    assert_has(read_text(copy, "reports/moodle-import.csv"), "ada@example.org,80,100\r\n");
}

Test(term, canvas_flag_is_one_day_and_each_section_has_its_column) {
    const char *copy = term_with(replaced(TWO_WEEKS, "weight = 10", "column = Lab 1"));
    write_text(copy, "classroom/roster.csv",
               "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7)\n    Points Possible,,,,,20\n"
               "\"Example, Ada\",101,,,A,\n");
    hand_in(copy, "week-1/exampleada_LATE_101_9001_compaction.c");
    hand_in(copy, "week-2/exampleada_101_9002_compaction.c");
    assert_has(run_term(copy), "one day: Example, Ada (101). week-1: Canvas's own late policy");
    assert_has(read_text(copy, "reports/canvas-import.csv"), "Lab 1 (7),week-2");
    assert_has(read_text(copy, "reports/canvas-import.csv"), "101,,,A,18,100");
}

Test(term, times_are_brought_to_the_terms_zone) {
    const char *copy =
        term_with(replaced(TWO_WEEKS, "[term]\n", "[term]\ndownload_timezone = UTC\n"));
    hand_in(copy, "week-1/51234-88007 - Ada Example - Oct 24, 2026 1026 PM/compaction.c");
    hand_in(copy, "week-1/51235-88007 - Bo Sample - Oct 24, 2026 926 PM/compaction.c");
    hand_in(copy, "week-2/cy/compaction.c");
    const struct ending commit = run((struct command){
        .words = STRINGS("sh", "-c",
                         "git init -q && git add . && GIT_COMMITTER_DATE='2026-11-02 18:30 -0500' "
                         "git -c user.name=Cy -c user.email=cy@example.org commit -qm Work"),
        .folder = path_join(copy, "classroom/week-2/cy")});
    cr_assert_eq(commit.status, 0, "%s", commit.output);
    assert_has(run_term(copy), "which a student can forge");
    assert_has(marks_in(copy), "51234,Ada Example,90,0,");
    assert_has(marks_in(copy), "51235,Bo Sample,100,0,");
    assert_has(marks_in(copy), "cy,cy,0,90,");
}

Test(term, a_doubtful_adjustment_is_an_error_with_its_line) {
    const char *const cases[][2] = {
        {"adda,week-1,,85,,\n", ":2: there is no student \"adda\""},
        {"ada,week-9,,85,,\n", ":2: term.ini has no section \"week-9\""},
        {"\nada,week-1,03/11/2026,,,\n", "adjustments.csv:3: "},
        {"ada,week-1,,85,,\nada,Week 1,,EX,,\n", ":3: line 2 gives this student"},
        {"ada,week-1,,8,5,,So\n", ":2: \"So\" is in no column"},
    };
    const char *copy = term_with(TWO_WEEKS);
    to_blackboard(copy, "week-1", "ada", "10-24-10-00-00");
    for (size_t i = 0; i < COUNT(cases); i++) {
        write_text(copy, "classroom/adjustments.csv", format("%s%s", HEADER, cases[i][0]));
        assert_refused(copy, cases[i][1]);
    }
    write_text(copy, "classroom/adjustments.csv", "student,section,scor\nada,week-1,85\n");
    assert_refused(copy, ":1: the column \"scor\" is none of");
    write_text(copy, "classroom/adjustments.csv",
               "asked on,student,section,due,score,add,comment\nMonday,ada,week-9,,85,,\n");
    assert_refused(copy, ":2: term.ini has no section");
    edit_text(copy, "classroom/term.ini", "Europe/Madrid", "Europe/Madird");
    assert_refused(copy, "term.ini:2: this machine knows no time zone");
}

Test(term, a_graders_error_leaves_the_total_empty) {
    const char *copy = term_with(TWO_WEEKS);
    to_blackboard(copy, "week-1", "ada", "10-24-10-00-00");
    write_text(copy, "classroom/week-2/Lab_ada_attempt_2026-11-01-10-00-00_compaction.c",
               format("#define _GNU_SOURCE\n#include <signal.h>\n%s",
                      compaction_with("kill(getppid(), SIGKILL);")));
    const struct ending ending = COURSE(copy, "term");
    cr_assert_neq(ending.status, 0, "%s", ending.output);
    assert_has(marks_in(copy), "ada,ada,100,,,\n");
}
