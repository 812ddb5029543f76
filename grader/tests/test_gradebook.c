// What goes back into an LMS. Nothing here compiles C.
#include "classroom/enrolment.h"
#include "report/import_file.h"
#include "tests/outcomes.h"

static const struct award HALF = {AWARD_SCORE, 0.5};

static struct roster *roster_of(const char *text) {
    struct roster *roster = allocate(sizeof *roster);
    MUST(roster_parse(text, "export.csv", roster, &error));
    return roster;
}

static struct column_order column_called(const char *wanted) {
    return (struct column_order){wanted, true, "Lesson 24", FULL_MARKS};
}

// Gives everyone the same award.
static struct gradebook filled(const char *export, const char *wanted, struct award award) {
    const struct roster *roster = roster_of(export);
    struct gradebook gradebook = gradebook_begin(roster);
    MUST(gradebook_add_column(&gradebook, column_called(wanted), &error));
    for (size_t i = 0; i < roster->people.count; i++) {
        gradebook_award(&gradebook, 0, &roster->people.items[i], award);
    }
    return gradebook;
}

static const char *imported(const char *export, const char *wanted) {
    const struct gradebook gradebook = filled(export, wanted, HALF);
    return text_replace(import_file_text(&gradebook), "\r\n", "\n");
}

Test(gradebook, canvas_gets_only_our_column_scaled_and_in_its_own_order) {
    cr_expect_str_eq(imported("Lab 3 (56),Section,ID,Lab 2 (55),Student,Final Score\n"
                              "Manual Posting,,,,,\n,A,4101,7,\"Example, Ada\",70\n"
                              "\"1,250.00\",,,10.00,    Points Possible,(read only)\n",
                              "lab 3"),
                     "Student,ID,Section,Lab 3 (56)\nPoints Possible,,,\"1,250.00\"\n"
                     "\"Example, Ada\",4101,A,625\n");
    assert_has(imported("Student;ID;Section;Lab (5)\nPoints Possible;;;1.251,00\nAda;1;;\n", NULL),
               "\nAda;1;;\"625,5\"\n");
}

Test(gradebook, a_maximum_that_could_be_read_two_ways_is_refused) {
    struct gradebook gradebook = gradebook_begin(
        roster_of("Student,ID,Section,Lab (5)\nPoints Possible,,,\"1,250\"\nA,1,,\n"));
    struct error error;
    cr_assert_not(gradebook_add_column(&gradebook, column_called(NULL), &error));
    assert_has(error.message, "\"Lab (5)\": \"1,250\" could be 1250 or 1.25");
    assert_has(
        imported("Student,ID,Section,Lab (5)\nPoints Possible,,,\"1,250\"\nA,1,,9.50\n", NULL),
        "A,1,,625\n");
}

Test(gradebook, several_columns_go_into_one_file) {
    const struct roster *roster = roster_of("Student,ID,Section,Lab 1 (5),Exam (6)\n"
                                            "Points Possible,,,10,50\nAda,1,,,40\nBo,2,,3,\n");
    struct gradebook gradebook = gradebook_begin(roster);
    MUST(gradebook_add_column(&gradebook, column_called("Lab 1"), &error));
    MUST(gradebook_add_column(&gradebook, (struct column_order){NULL, false, "week-2", 100},
                              &error));
    gradebook_award(&gradebook, 0, &roster->people.items[0], HALF);
    gradebook_award(&gradebook, 1, &roster->people.items[1], (struct award){AWARD_EXCUSED, 0});
    cr_expect_str_eq(import_file_text(&gradebook),
                     "Student,ID,Section,Lab 1 (5),week-2\r\nPoints Possible,,,10,100\r\n"
                     "Ada,1,,5,\r\nBo,2,,3,EX\r\n");
}

Test(gradebook, every_replaced_grade_is_listed_and_nothing_to_grade_replaces_none) {
    static const char EXPORT[] = "Student,ID,Section,Lab (5)\nPoints Possible,,,10\n"
                                 "Ada,1,,9.00\nBo,2,,5.00\nCy,3,,EX\nDi,4,,\nEd,5,,0\n";
    struct gradebook gradebook = filled(EXPORT, NULL, HALF);
    cr_expect_str_eq(strings_join(gradebook.replaced, "|"),
                     "Ada (1), Lab (5): 9.00 → 5|Ed (5), Lab (5): 0 → 5");
    assert_has(import_file_text(&gradebook), "Cy,3,,EX\r\n");

    gradebook = filled(EXPORT, NULL, (struct award){AWARD_IF_UNGRADED, 0});
    cr_expect_eq(gradebook.replaced.count, 0);
    assert_has(import_file_text(&gradebook),
               "Ada,1,,9.00\r\nBo,2,,5.00\r\nCy,3,,EX\r\nDi,4,,0\r\n");
    assert_has(gradebook.warnings.items[0], "Ada (1) keeps the 9.00");
}

Test(gradebook, moodle_gets_its_own_cells_back_untouched) {
    static const char SHEET[] =
        "Identificador,Nombre completo,Estado,Calificación,Calificación máxima,"
        "Última modificación (calificación),Comentarios\n"
        "Participante 7,Ada,Enviado -  - ,,\"1.250,00\",-,- see me\n";
    const char *sheet =
        format("%sParticipante 8,=Bo,,,\"1.250,00\",-,\" a\tb\n+1\u00A0\"\n", SHEET);
    const char *import = imported(sheet, NULL);
    assert_has(import, "Identificador,Nombre completo,Estado,Calificación,Calificación máxima,");
    assert_has(import, ",625,\"1.250,00\",-,- see me\n");
    assert_has(import, "Participante 8,'=Bo,,625,\"1.250,00\",-,\" a\tb\n+1\u00A0\"\n");

    const struct gradebook gradebook = filled(SHEET, NULL, (struct award){AWARD_SCORE, 1.2});
    assert_has(gradebook.warnings.items[0], "modified more recently in Moodle");
    assert_has(gradebook.warnings.items[1], "earned 1500, but gets 1250");
}

Test(gradebook, a_moodle_scale_gets_no_numbers) {
    const struct gradebook gradebook =
        filled("Identifier,Full name,Grade,Scale\nParticipant 7,Ada,,\"Fail\nPass\"\n", NULL, HALF);
    cr_assert_null(gradebook.roster);
    assert_has(gradebook.warnings.items[0], "graded by a scale");
}

Test(gradebook, brightspace_and_blackboard_get_their_own_forms) {
    static const char BRIGHTSPACE[] =
        "OrgDefinedId,Username,Last Name,First Name,A Points Grade <Numeric MaxPoints:5>,"
        "Lab 3 Points Grade <Numeric MaxPoints:20 Weight:10>,End-of-Line Indicator\n"
        "#007,#aex,Example,Ada,4,,#\n";
    cr_expect_str_eq(imported(BRIGHTSPACE, "Lab 3"),
                     "OrgDefinedId,Username,Last Name,First Name,Lab 3 Points Grade <Numeric "
                     "MaxPoints:20 Weight:10>,End-of-Line Indicator\n#007,#aex,Example,Ada,10,#\n");
    assert_has(imported(BRIGHTSPACE, NULL),
               "Name,Lesson 24 Points Grade <Numeric MaxPoints:100>,End");
    assert_has(imported(text_upper(BRIGHTSPACE), "Lab 3"), ",10,#");
    cr_expect_str_eq(
        imported("Last Name\tFirst Name\tUsername\tStudent ID\tAvailability\t"
                 "Lab [Total Pts: 30 Score] |77\nExample\tAda\taex\t\tYes\tNeeds Grading\n",
                 NULL),
        "Last Name,First Name,Username,Student ID,Lab [Total Pts: 30 Score] |77\n"
        "Example,Ada,aex,,15\n");
}

Test(gradebook, a_section_is_taken_by_its_whole_name) {
    static const char EXPORT[] =
        "Student,ID,Section\nAda,1,Lab 1\nBo,2,Lab 10\nCy,3,Lab 2 and Lab 1\n";
    struct roster *roster = roster_of(EXPORT);
    MUST(roster_keep_section(roster, "lab 1", &error));
    cr_assert_eq(roster->people.count, 2);
    cr_expect_str_eq(roster->people.items[1].name, "Cy");
    struct error error;
    cr_assert_not(roster_keep_section(roster_of(EXPORT), "Lab", &error));
    assert_has(error.message, "It has: Lab 1; Lab 10");
}

Test(gradebook, optional_lessons_are_extra_credit_only_if_the_course_says_so) {
    const struct exercise required = {.weight = 100};
    const struct exercise optional = {.weight = 50, .is_optional = true};
    struct exercises graded = {0};
    APPEND(graded, &optional);
    cr_expect_eq(exercises_max(&(struct course){.has_extra_credit = true}, graded), 50);
    APPEND(graded, &required);
    cr_expect_eq(exercises_max(&(struct course){.has_extra_credit = true}, graded), 100);
    cr_expect_eq(exercises_max(real_course(), graded), 150);
}
