// Whose work is whose, and what a gradebook's cells say. Nothing here compiles C.
#include "base/encoding.h"
#include "intake/code_pages.h"
#include "intake/moments.h"
#include "intake/numbers.h"
#include "intake/roster.h"
#include "intake/selection.h"
#include "tests/outcomes.h"

#define WORKSHEET "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"

static struct lister new_lister(void) {
    return (struct lister){&real_course()->limits, temporary_folder(), NULL};
}

// Each file holds its own name, so that no two are the same.
static struct class class_of(struct strings names) {
    const char *folder = temporary_folder();
    for (size_t i = 0; i < names.count; i++) {
        write_text(folder, names.items[i], format("// %s\n", names.items[i]));
    }
    const struct lister lister = new_lister();
    struct class class;
    MUST(class_read(real_course(), &lister, STRINGS(folder), &class, &error));
    return class;
}

static struct roster roster_of(const char *text) {
    struct roster roster;
    MUST(roster_parse(text, "roster.csv", &roster, &error));
    return roster;
}

// "person=submission" for each pair, and then the doubts.
static const char *pairs(const char *roster_text, struct strings names) {
    struct roster roster = roster_of(roster_text);
    const struct class class = class_of(names);
    roster_match(&roster, &class);
    struct strings found = {0};
    for (size_t i = 0; i < roster.people.count; i++) {
        const struct person *person = &roster.people.items[i];
        if (person->submission != NULL) {
            APPEND(found, format("%s=%s", person->id, person->submission->id));
        }
    }
    return format("[%s]%s", strings_join(found, " "), strings_join(roster.doubts, " "));
}

Test(intake, canvas_ids_are_the_first_two_numbers) {
    static const char *const NAMES[][2] = {
        {"okaforada_LATE_4101_900231_20231234_first_program.c", "4101 20231234_first_program.c"},
        {"okaforada_7_12_20231234_987654321_a.c", "7 20231234_987654321_a.c"},
        {"okaforada_4101_900231_1_LATE_2_3_a.c", "4101 1_LATE_2_3_a.c"},
        {"lab_3_LATE_4101_900231_a.c", "4101 a.c"},
    };
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        const struct lms_name name = lms_parse(NAMES[i][0], false);
        cr_expect_str_eq(format("%s %s", name.id, name.file), NAMES[i][1]);
    }
}

Test(intake, an_internal_id_is_no_student_number) {
    const struct strings ada = STRINGS("okaforada_4101_900231_a.c");
    assert_has(pairs("id,name\n4101,Bo Example\n77,Ada Okafor\n", ada),
               "[77=4101]The work of okaforada (4101) went by its name");
    assert_has(
        pairs("id,name\n4101,Bo Okafor\n", ada),
        "[]The work of okaforada (4101) was given to nobody: the roster gives that id to Bo");
    assert_has(pairs("id,name,uid\n1,Bo Example,4101\n", ada), "[]");
    cr_expect_str_eq(pairs("id,name\n4101,Ada M. Okafor\n", ada), "[4101=4101]");
    assert_has(pairs("id,name\n1,Ada Okafor\n2,Ada Okafor\n", ada), "could be from");
    assert_has(pairs("id\n4101\n", STRINGS("a_4101_9_a.c", "b_4102_8_a.c")), "[]");
    assert_has(
        pairs("id,name\n12,Bo Example\n", STRINGS("Ada Okafor_12_assignsubmission_file/a.c")),
        "[]");
    assert_has(pairs("Student,ID,SIS User ID,Section\nA,4101,1,\nB,2,4101,\n",
                     STRINGS("4101/compaction.c")),
               "could be from A (4101) or from B (2)");
}

Test(intake, a_moodle_group_is_its_members_and_not_the_participant_with_its_number) {
    const struct strings red = STRINGS("Team Red_12_assignsubmission_file/a.c");
    cr_expect_str_eq(pairs(WORKSHEET "Participant 12,Cy Other,,Team Blue,,10\n"
                                     "Participant 13,Ada Example,,Team Red,,10\n"
                                     "Participant 14,Bo Sample,,Team_Red,,10\n",
                           red),
                     "[13=12 14=12]");
    assert_has(pairs(WORKSHEET "Participant 12,Cy Other,,,,10\n", red), "[]The work of Team Red");
    cr_expect_str_eq(pairs("Identifier,Status,Group,Grade\nParticipant 12,,Red,\n",
                           STRINGS("Participant_12_assignsubmission_file/a.c")),
                     "[12=12]");
    cr_expect_str_eq(pairs(WORKSHEET "Participant 12,Cy Other,,Red,,10\n",
                           STRINGS("Red-Cy Other_12_assignsubmission_file_/a.c")),
                     "[12=12]");
}

Test(intake, brightspaces_attempts_are_one_student) {
    const struct class class =
        class_of(STRINGS("51234-88007 - Ada Okafor - Oct 2, 2026 1205 AM/compaction.c",
                         "51234-88007 - Ada Okafor - Sep 30, 2026 926 PM - compaction.c",
                         "51235-88007 - Bo Sample-Li - 1 October, 2026 1205 PM/a.c", "index.html"));
    cr_assert_eq(class.submissions.count, 2);
    cr_assert_eq(class.unplaced.count, 0);
    const struct submission *ada = &class.submissions.items[0];
    cr_expect_str_eq(format("%s|%s|%s", ada->id, ada->name, ada->submitted),
                     "51234|Ada Okafor|2026-10-02 00:05:00");
    const struct lister lister = new_lister();
    struct selection selection;
    MUST(select_files(real_course(), &lister, ada, exercise_and_uses(real_lesson("24")), &selection,
                      &error));
    cr_expect_str_eq(strings_join(selection.notes, ""),
                     "compaction.c of 2026-10-02 00:05:00 was graded, not the earlier one of "
                     "2026-09-30 21:26:00.");

    static const char EXPORT[] = "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n"
                                 "#51234,Sample,Bo,#\n#9,Okafor,Ada,#\n";
    assert_has(pairs(EXPORT, STRINGS("88007-51234 - Ada Okafor - Oct 1, 2026 926 PM/a.c",
                                     "88007-7 - Bo Sample - Oct 1, 2026 926 PM/a.c")),
               "[51234=7 9=51234]");
    assert_has(pairs(EXPORT, STRINGS("1-88007 - Ada Okafor - Oct 1, 2026 926 PM/a.c",
                                     "2-88007 - Ada Okafor - Oct 1, 2026 926 PM/a.c")),
               "[]");
}

Test(intake, blackboard_goes_by_the_username) {
    static const char EXPORT[] = "Last Name\tFirst Name\tUsername\tStudent ID\tLast Access\n"
                                 "Same\tSam\ts_one\t\t\nSame\tSam\tstwo\t\t\n";
    cr_expect_str_eq(pairs(EXPORT, STRINGS("Lab_3_s_one_attempt_2026-10-01-23-41-07_a.c",
                                           "Lab_3_stwo_attempt_2026-10-01-23-41-07_a.c")),
                     "[s_one=one stwo=stwo]");
    cr_expect_eq(class_of(STRINGS("Lab_a_li_attempt_2026-10-01-23-41-07_a.c",
                                  "Lab_b_li_attempt_2026-10-01-23-41-07_a.c"))
                     .submissions.count,
                 2);
}

Test(intake, the_courses_own_files_are_never_graded_in_any_letter_case) {
    const char *const folders[] = {"Solutions/24-compaction", "x/SOLUTIONS/24_Compaction",
                                   "solutions (1)/24-compaction", "Backups/2026-01-01-000000"};
    for (size_t i = 0; i < COUNT(folders); i++) {
        const struct class class =
            class_of(STRINGS(format("ada/%s/compaction.c", folders[i]), "bo/a.c"));
        const struct lister lister = new_lister();
        struct selection selection;
        MUST(select_files(real_course(), &lister, &class.submissions.items[0],
                          exercise_and_uses(real_lesson("24")), &selection, &error));
        assert_has(selection.choices[0].message, "is in a folder that is never graded");
    }
}

Test(intake, names_are_read_from_either_of_windows_code_pages) {
    const char *const names[] = {"José García", "Müller", "Sánchez", "Weiß",   "Jäger",  "Søren",
                                 "Óscar",       "Çelik",  "Özil",    "Ibáñez", "Camões", "Zoë"};
    const char *const pages[] = {"CP850", "CP1252"};
    for (size_t i = 0; i < COUNT(names) * COUNT(pages); i++) {
        const char *path = format("%s/a.c", names[i / 2]);
        const char *bytes = convert_text(text_bytes(path), "UTF-8", pages[i % 2]);
        cr_expect_str_eq(path_in_utf8(bytes), path, "%s in %s", path, pages[i % 2]);
    }
}

Test(intake, numbers_are_read_as_each_locale_writes_them) {
    const char *const same[] = {"1,250.50",      "1.250,50", "1 250,5",
                                "1\u00A0250,50", "1’250.50", "1250.500"};
    double number = 0;
    for (size_t i = 0; i < COUNT(same); i++) {
        MUST(number_read(same[i], MARK_UNKNOWN, &number, &error));
        cr_expect_eq(number, 1250.5, "%s", same[i]);
    }
    const char *const refused[] = {"1,250", "1.250", "1,2,3", "", "ten", "1e3", "nan", "10 points"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        struct error error;
        cr_expect_not(number_read(refused[i], MARK_UNKNOWN, &number, &error), "%s", refused[i]);
    }
    MUST(number_read("1.250", decimal_mark_of(STRINGS("7", "9,50")), &number, &error));
    cr_expect_eq(number, 1250);
    cr_expect_eq(decimal_mark_of(STRINGS("9.5", "9,5")), MARK_UNKNOWN);
}

Test(intake, times_are_read_in_several_languages_and_never_guessed) {
    const char *const same[] = {"2026-10-13 21:26",
                                "2026-10-13T21:26:00",
                                "Tuesday, 13 October 2026, 9:26 PM",
                                "Oct 13, 2026 926\u202FPM",
                                "mar., 13 de octubre de 2026, 21:26",
                                "Dienstag, 13. Oktober 2026, 21:26",
                                "2026年 10月 13日(火曜日) 21:26",
                                "13/10/2026 21:26",
                                "10/13/2026 9:26 p.m."};
    for (size_t i = 0; i < COUNT(same); i++) {
        struct moment moment;
        MUST(moment_read(same[i], &moment, &error));
        cr_expect_str_eq(moment_text(moment), "2026-10-13 21:26:00", "%s", same[i]);
    }
    const char *const refused[] = {"01/10/2026 21:26",
                                   "2026-02-30 10:00",
                                   "2026-10-13 25:00",
                                   "2026-10-13 17",
                                   "2026-10-13 21:26+02:00",
                                   "13/10/26 9:00",
                                   "-"};
    for (size_t i = 0; i < COUNT(refused); i++) {
        cr_expect_null(moment_normalized(refused[i]), "%s", refused[i]);
    }
}

Test(intake, moodles_worksheet_is_read_in_any_language) {
    static const char *const SHEETS[] = {
        "Identificador,Nombre completo,Dirección de correo,Estado,Calificación,Calificación máxima,"
        "La calificación puede ser cambiada,Última modificación (entrega),Última modificación (calificación)\n"
        "Participante 7,Ada Example,a@x,Borrador (no enviado) - 2 horas después,,\"10,00\",Sí,"
        "\"jueves, 1 de octubre de 2026, 21:26\",-\n",
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;"
        "Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)\n"
        "Teilnehmer/in7;Ada Example;a@x;Entwurf (nicht abgegeben) - 2 Stunden zu spät;;10,00;Ja;"
        "Donnerstag, 1. Oktober 2026, 21:26;-\n",
        "識別子,フルネーム,メールアドレス,ステータス,評点,最大評点,変更可,最終更新日時 (提出),最終更新日時 (評定)\n"
        "参加者7,Ada Example,a@x,提出,,10.00,Yes,2026年 10月 1日 21:26,-\n",
    };
    for (size_t i = 0; i < COUNT(SHEETS); i++) {
        const struct roster roster = roster_of(SHEETS[i]);
        const struct person *ada = &roster.people.items[0];
        const bool is_known = i < 2;
        cr_expect_eq(roster.lms, LMS_MOODLE);
        cr_expect_str_eq(format("%s|%s|%s|%zu|%zu", ada->id, ada->name, ada->submitted,
                                roster_column(&roster, TITLE_GRADE),
                                roster_column(&roster, TITLE_MAXIMUM)),
                         "7|Ada Example|2026-10-01 21:26:00|4|5");
        cr_expect_eq(ada->is_late && ada->is_draft, is_known);
        cr_expect_eq(text_has(strings_join(roster.doubts, ""), "\"Status\" was not found"),
                     !is_known);
    }
    struct roster roster;
    struct error error;
    cr_assert_not(
        roster_parse("Identificador,Nombre completo\nParticipante 7,Ada\n", "r", &roster, &error));
    assert_has(error.message, "its column \"Grade\" was not found");
}

Test(intake, rows_that_are_nobody_are_left_out) {
    const struct roster roster = roster_of(
        WORKSHEET ",,,,-,-\nParticipant 7,Ada,,,,10\nParticipant 8,Bo,,,,10\nTotal,,,,0,20\n---\n");
    cr_expect_eq(roster.lms, LMS_MOODLE);
    cr_expect_eq(roster.people.count, 2);
}

Test(intake, spanish_and_german_rosters_give_whole_names) {
    const char *const rosters[] = {
        "DNI;Nombre;Apellidos\n7;Ada;Example Sample\n",
        "Número de ID,Nombre,Primer apellido,Segundo apellido\n7,Ada,Example,Sample\n",
        "Name;Vorname;Matrikelnummer\nExample Sample;Ada;7\n",
        "Vorname,Nachname,Matrikel-Nr.,Benutzername\nAda,Example Sample,,7\n",
    };
    for (size_t i = 0; i < COUNT(rosters); i++) {
        const struct person ada = roster_of(rosters[i]).people.items[0];
        cr_expect_str_eq(who(ada.name, ada.id), "Ada Example Sample (7)");
    }
}
