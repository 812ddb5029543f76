#include "intake/file_names.h"
#include "intake/roster.h"
#include "tests/outcomes.h"

static bool try_roster(const char *text, struct roster *roster, struct error *error) {
    const char *folder = temporary_folder();
    write_text(folder, "roster.csv", text);
    return roster_read(path_join(folder, "roster.csv"), roster, error);
}

Test(roster, it_reads_the_same_however_a_spreadsheet_saved_it) {
    static const char *const SAVED[] = {
        "id,name\n7,\"Daniël Sample\"\n8,Ada Example\n",
        "\xEF\xBB\xBFID;Name\r\n7;Daniël Sample\r\n;\r\n\r\n8;Ada Example",
        "sep=;\nStudent ID;Full name\n7;Dani\xEBl Sample\n8;Ada Example\n",
        "Name list, autumn\n\nFirst name\tSurname\tID number\nDaniël\tSample\t7\nAda\tExample\t8\n",
        "Name\nName , Id\n Daniël Sample , 7.0\nName,Id\nAda Example,'8\nAda Example,8\n",
    };
    for (size_t i = 0; i < COUNT(SAVED); i++) {
        struct roster roster;
        MUST(try_roster(SAVED[i], &roster, &error));
        cr_assert_eq(roster.people.count, 2, "case %zu", i);
        const struct person *people = roster.people.items;
        cr_assert_str_eq(
            format("%s %s|%s %s", people[0].id, people[0].name, people[1].id, people[1].name),
            "7 Daniël Sample|8 Ada Example");
    }
}

Test(roster, what_cannot_be_trusted_is_refused_with_the_cause) {
    static const char *const BROKEN[][2] = {
        {"a,b\n1,2\n", "has no header row"},
        {"id,name\n", "no students"},
        {"id,name\n1,\"Ada\n2,Bo\n", "never closed"},
        {"id,name\n1,Ada\n1,Bo\n", "gives the id 1 to both Ada and Bo"},
        {"PK\3\4 a workbook", "Save the sheet as CSV"},
    };
    for (size_t i = 0; i < COUNT(BROKEN); i++) {
        struct roster roster;
        struct error error;
        cr_assert_not(try_roster(BROKEN[i][0], &roster, &error), "case %zu", i);
        assert_has(error.message, BROKEN[i][1]);
    }
}

Test(roster, people_are_matched_by_id_login_or_name_but_never_by_a_guess) {
    struct roster roster;
    MUST(try_roster("id,name,email\n1,A One,\n2,B Two,btwo@example.org\n3,\"Sample, Daniël\",\n"
                    "4,Sam Same,\n5,Sam Same,\n6,Pat Twice,\n",
                    &roster, &error));
    struct class class = {0};
    const char *const folders[] = {"1",        "BTwo",      "danie\xCC\x88l_sample",
                                   "sam same", "pat-twice", "Twice Pat"};
    for (size_t i = 0; i < COUNT(folders); i++) {
        APPEND(class.submissions, (struct submission){.id = folders[i], .name = folders[i]});
    }
    roster_match(&roster, &class);
    for (size_t i = 0; i < roster.people.count; i++) {
        cr_expect_eq(roster.people.items[i].submission, i < 3 ? &class.submissions.items[i] : NULL,
                     "person %zu", i);
    }
}

Test(lms_names, each_systems_names_are_taken_apart) {
    static const char *const NAMES[][2] = {
        {"exampleada_4101_900231_list.c", "Canvas|4101|exampleada|list.c|"},
        {"samplebo_LATE_4102_900377_23_list.c", "Canvas|4102|samplebo|23_list.c|late"},
        {"team_1_4101_900231_list.c", "Canvas|4101|team_1|list.c|"},
        {"LATE_anon_Xy3aB_900231_list.c", "Canvas|Xy3aB|Anonymous Xy3aB|list.c|late"},
        {"exampleada_4101_link.html", "Canvas|4101|exampleada|link.html|"},
        {"Team Red_12_assignsubmission_file_my_list.c", "Moodle|12|Team Red|my_list.c|"},
        {"Default group_assignsubmission_file_list.c",
         "Moodle|Default group|Default group|list.c|"},
        {"Lab 3_ada_attempt_2026-10-01-23-41-07_a_1_2_b.c",
         "Blackboard|Lab 3_ada|Lab 3_ada|a_1_2_b.c|"},
    };
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        const struct lms_name name = lms_parse(NAMES[i][0], false);
        cr_expect_str_eq(format("%s|%s|%s|%s|%s", lms_title(name.lms), name.id, name.name,
                                name.file, name.is_late ? "late" : ""),
                         NAMES[i][1]);
    }
    cr_assert_eq(lms_parse("ada_lab3.zip", false).lms, LMS_NONE);
}

Test(lms_names, dated_archives_are_not_taken_for_one_canvas_student) {
    const char *folder = temporary_folder();
    const struct bytes zip = zip_of(PACKED(packed_text("x.c", "")));
    write_bytes(folder, "ada_2026_10_lab.zip", zip);
    write_bytes(folder, "bo_2026_10_lab.zip", zip);
    const struct lister lister = {&real_course()->limits, temporary_folder(), NULL};
    struct class class;
    MUST(class_read(real_course(), &lister, STRINGS(folder), &class, &error));
    cr_assert_eq(class.submissions.count, 2);
    cr_assert_eq(class.lms, LMS_NONE);
}

Test(file_names, renaming_does_not_hide_a_lessons_file) {
    const struct exercise *lesson = real_lesson("knight-jump");
    const char *const same[] = {"knight_jump.c",   "Knight-Jump (2).C",    "knight_jump-1.c",
                                "KnightJump.c",    "knight_jump - Copy.c", "knight_jump.c.txt",
                                "23_knight_jump.c"};
    for (size_t i = 0; i < COUNT(same); i++) {
        cr_expect_eq(name_likeness(lesson, same[i]), LIKENESS_SAME, "%s", same[i]);
    }
    cr_expect_eq(name_likeness(lesson, "ada_knight_jump_final.c"), LIKENESS_CONTAINS);
    cr_expect_eq(name_likeness(lesson, "test_knight_jump.c"), LIKENESS_NONE);
    cr_expect_eq(name_likeness(lesson, "knight_jump.h"), LIKENESS_NONE);
    cr_expect_eq(name_likeness(lesson, "knight_mask.c"), LIKENESS_NONE);
}
