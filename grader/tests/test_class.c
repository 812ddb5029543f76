// Whole classes, with every awkward thing that students hand in.
#include <signal.h>
#include <unistd.h>

#include "process/signals.h"
#include "tests/outcomes.h"

static const char SMALL_LIMITS[] =
    "[limits]\ncpu_seconds = 1\nwall_factor = 20\nmemory_mb = 128\n"
    "compile_seconds = 2\ncompile_mb = 512\narchive_entries = 6\narchive_mb = 3\n";

static struct bytes in_utf16(const char *text) {
    struct buffer wide = {0};
    buffer_add(&wide, "\xFF\xFE");
    for (text = text_replace(text, "\n", "\r\n"); *text != '\0'; text++) {
        buffer_add_bytes(&wide, (const char[]){*text, '\0'}, 2);
    }
    return buffer_bytes(&wide);
}

static const char *many(const char *piece, size_t times) {
    struct buffer text = {0};
    for (size_t i = 0; i < times; i++) {
        buffer_add(&text, piece);
    }
    return buffer_text(&text);
}

static const json_t *grade_class(const char *copy, struct strings variables) {
    struct strings words = STRINGS("grade", "LESSONS=24");
    strings_add_all(&words, variables);
    const struct ending ending = run(course_command(copy, words));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    write_text(copy, "printed", ending.output);
    return results_in(copy);
}

Test(class, each_way_of_handing_in_gets_the_clean_files_score_or_the_cause) {
    const char *copy = copy_course("24");
    const char *class = path_join(copy, "class");
    const char *good = solution_of("compaction");
    const char *wrong = compaction_with("return 0;");
    const char *skeleton = read_text(copy, COMPACTION);
    const struct bytes plain = zip_of(PACKED(packed_text("compaction.c", good)));

    write_text(class, "deep/a/b c/d:e/compaction.c", good);
    write_text(class, "Daniël/Compaction (1).C", text_replace(good, "\n", "\r\n"));
    write_text(class, "notepad/compaction-1.c.txt", format("\xEF\xBB\xBF%s", good));
    write_bytes(class, "wide/compaction.c", in_utf16(good));
    write_text(class, "renamed/homework.c", good);
    write_text(class, "renamed/notes.txt", "hello");
    write_bytes(class, "mac.zip",
                zip_of(PACKED(packed_text("__MACOSX/work/._compaction.c", "junk"),
                              packed_text("work/._compaction.c", "junk"),
                              packed_text("work\\compaction.c", good))));
    write_bytes(class, "tarred/work.tar-1.gz", tar_gz_of(PACKED({"inner.dat", plain, NULL})));
    write_bytes(class, "checkout.zip",
                zip_of(PACKED(packed_text("course/solutions/24-compaction/compaction.c", good),
                              packed_text("course/" COMPACTION, wrong),
                              packed_text("course/tests/24-compaction/test_compaction.c", ""),
                              packed_text("course/lessons/24-compaction/compaction.h", "#error"))));
    write_text(class, "unsolved/" COMPACTION, skeleton);
    write_text(class, "unsolved/solutions/24-compaction/compaction.c", good);
    write_text(class, "clone/.git/objects/compaction.c", wrong);
    write_text(class, "clone/" COMPACTION, skeleton);
    write_text(class, "clone/compaction.c", good);
    write_text(class, "twice/compaction.c", good);
    write_text(class, "twice/old/compaction.c", wrong);
    write_text(class, "twins/compaction.c", good);
    write_text(class, "twins/compaction copy.c", text_replace(good, "\n", "\r\n"));
    write_text(class, "word/compaction.c", "{\\rtf1 size_t compact");
    write_text(class, "pdf/compaction.pdf", "%PDF-1.4");
    write_bytes(class, "cut.zip", (struct bytes){plain.data, 50});
    write_bytes(
        class, "linked.tgz",
        tar_gz_of(PACKED(
            {"compaction.c", {"", 0}, path_resolve("solutions/24-compaction/compaction.c")})));
    write_bytes(class, "outside.zip", zip_of(PACKED(packed_text("../../compaction.c", good))));
    MUST(folder_make(path_join(class, "empty"), &error) &&
         folder_make(path_join(class, "link"), &error));
    cr_assert_eq(symlink(path_resolve("solutions/24-compaction/compaction.c"),
                         path_join(class, "link/compaction.c")),
                 0);
    write_text(class, "loose.c", good);
    write_text(class, "=1+1<b>/compaction.c", format("// </pre><script>\n%s", good));

    const json_t *results = grade_class(copy, STRINGS("CLASS=class"));
    const char *const full_marks[] = {"deep", "Daniël", "notepad", "wide",  "renamed",
                                      "mac",  "tarred", "clone",   "twins", "=1+1<b>"};
    for (size_t i = 0; i < COUNT(full_marks); i++) {
        assert_graded(results, full_marks[i], "passed", 100, NULL);
    }
    assert_graded(results, "checkout", "failed", 58.5, NULL);
    assert_graded(results, "unsolved", "not_started", 0, NULL);
    assert_graded(results, "twice", "rejected", 0, "compaction.c and old/compaction.c");
    assert_graded(results, "word", "rejected", 0, "is not plain text");
    assert_graded(results, "pdf", "missing", 0, "compaction.pdf is not a C source file");
    assert_graded(results, "cut", "rejected", 0, "could not be read");
    assert_graded(results, "linked", "rejected", 0, "is a link");
    assert_graded(results, "link", "rejected", 0, "is a link");
    assert_graded(results, "outside", "rejected", 0, "leads outside");
    assert_graded(results, "empty", "missing", 0, "No compaction.c");
    assert_has(read_text(copy, "printed"), "Could not be placed\n  loose.c");

    assert_has(read_text(copy, "reports/grades.csv"), "\r\n'=1+1<b>,'=1+1<b>,100,100,");
    assert_has(read_text(copy, "reports/index.html"),
               "<a href=\"feedback/_1_1_b_.html\">=1+1&lt;b&gt;</a>");
    assert_has(read_text(copy, "reports/feedback/_1_1_b_.html"), "// &lt;/pre&gt;&lt;script&gt;");
    assert_lacks(read_text(copy, "reports/junit.xml"), "<b>");
}

Test(class, students_past_each_limit_are_told_which_and_the_honest_are_untouched) {
    const char *copy = copy_course("24");
    const char *class = path_join(copy, "class");
    const struct packed good = packed_text("compaction.c", solution_of("compaction"));
    const struct packed pad = packed_text("pad", "");
    static const char *const RUNAWAYS[][3] = {
        {"loop", "for (;;) { }", "1 s of processor time"},
        {"output", "for (;;) { puts(\"\"); }", "output limit of 1 MB"},
        {"memory", "for (;;) { strdup(\"a few words, again and again\")[0] = 1; }",
         "memory limit of 128 MB"},
        {"file",
         "FILE *f = fopen(\"f\", \"w\"); for (int i = 0; i < 40; i++) { fprintf(f, \"%1000000d\", i); }",
         "file limit of 16 MB"},
        {"files",
         "for (int i = 0; i < 40; i++) { FILE *f = fopen((char[]){'A' + i, 0}, \"w\"); fprintf(f, \"%1000000d\", i); fclose(f); }",
         "file limit of 16 MB"},
        {"forks", "for (int i = 0; i < 40; i++) { if (fork() == 0) { sleep(5); _exit(0); } }",
         "limit of 32 processes"},
        {"exits", "exit(0);", "\"exited\""},
    };
    write_text(copy, "course.ini", SMALL_LIMITS);
    for (size_t i = 0; i < COUNT(RUNAWAYS); i++) {
        write_text(class, format("%s/compaction.c", RUNAWAYS[i][0]),
                   compaction_with(RUNAWAYS[i][1]));
        write_text(class, format("%s-honest/compaction.c", RUNAWAYS[i][0]),
                   format("// %zu\n%s", i, good.contents.data));
    }
    write_text(class, "large/compaction.c", many("// padding\n", 100000));
    write_text(class, "greedy/compaction.c", "#include \"/dev/zero\"\n");
    write_text(
        class, "slow/compaction.c",
        "#define A(x) x+x+x+x+x+x+x+x\n#define B(x) A(A(A(A(A(x)))))\n#if B(B(1))\n#endif\n");
    write_bytes(class, "entries.zip", zip_of(PACKED(good, pad, pad, pad, pad, pad, pad)));
    write_bytes(class, "bomb.zip",
                zip_of(PACKED(good, packed_text("zeros.bin", many("0000000000", 400000)))));
    struct bytes nested = zip_of(PACKED(good));
    for (int depth = 2; depth <= 4; depth++) {
        nested = zip_of(PACKED({"inner.zip", nested, NULL}));
        write_bytes(class, format("depth%d.zip", depth), nested);
    }

    const json_t *results = grade_class(copy, STRINGS("CLASS=class"));
    for (size_t i = 0; i < COUNT(RUNAWAYS); i++) {
        assert_graded(results, RUNAWAYS[i][0], "failed", 58.5, RUNAWAYS[i][2]);
        assert_graded(results, format("%s-honest", RUNAWAYS[i][0]), "passed", 100, NULL);
    }
    assert_graded(results, "large", "rejected", 0, "limit of 1 MB");
    assert_graded(results, "slow", "rejected", 0, "Compiling this file went past the limit");
    cr_expect_neq(
        status_named(json_get_text(first_lesson_of(student_in(results, "greedy")), "status")),
        STATUS_PASSED);
    assert_graded(results, "entries", "rejected", 0, "limit of 6 entries");
    assert_graded(results, "bomb", "rejected", 0, "limit of 3 MB");
    assert_graded(results, "depth3", "passed", 100, NULL);
    assert_graded(results, "depth4", "rejected", 0, "limit of archives 3 deep");
}

static const char *feedback_names(const char *copy) {
    const char *folder = temporary_folder();
    unpack(path_join(copy, "reports/feedback.zip"), folder);
    return strings_join(folder_files(folder), "|");
}

Test(class, a_canvas_download_becomes_a_canvas_gradebook) {
    const char *copy = copy_course("24");
    const char *good = solution_of("compaction");
    const char *wrong = compaction_with("return 0;");
    write_bytes(copy, "submissions.zip",
                zip_of(PACKED(packed_text("exampleada_4101_900412_compaction-1.c", good),
                              packed_text("exampleada_4101_99231_compaction.c", wrong),
                              packed_text("samplebø_LATE_4102_900377_24_compaction.c", wrong),
                              packed_text("textonly_4104_text.html", "<p>sorry"))));
    const json_t *results = grade_class(copy, STRINGS("CLASS=submissions.zip"));
    assert_graded(results, "4101", "passed", 100, "not the earlier compaction.c");
    assert_graded(results, "4102", "failed", 58.5, "\"late\": true");
    assert_graded(results, "4104", "missing", 0, "text.html");
    cr_assert_str_eq(
        read_text(copy, "reports/canvas-import.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Lesson 24\r\nPoints Possible,,,,,100\r\n"
        "exampleada,4101,,,,100\r\nsamplebø,4102,,,,58.5\r\ntextonly,4104,,,,0\r\n");
    cr_assert_str_eq(
        feedback_names(copy),
        "exampleada_4101_900412_compaction-1.c|samplebø_LATE_4102_900377_24_compaction.c");

    write_text(copy, "export.csv",
               "Student,ID,Section,Lab 2 (55),Lab 3 (56),Final Score\n"
               "    Points Possible,,,10,20,(read only)\n\"Example, Ada\",4101,A,7,,70\n"
               "\"Sample, Bø\",4102,A,8,,80\n\"Notreal, Ivo\",4103,A,9,,90\n");
    results =
        grade_class(copy, STRINGS("CLASS=submissions.zip", "ROSTER=export.csv", "COLUMN=Lab 3"));
    assert_has(
        read_text(copy, "reports/canvas-import.csv"),
        "\"Example, Ada\",4101,A,20\r\n\"Sample, Bø\",4102,A,11.7\r\n\"Notreal, Ivo\",4103,A,\r\n");
    assert_graded(results, "4103", "missing", 0, "handed nothing in");
    assert_graded(results, "4104", "missing", 0, "matches nobody on the roster");
    assert_has(
        COURSE(copy, "grade", "CLASS=submissions.zip", "ROSTER=export.csv", "COLUMN=Lab 9").output,
        "Lab 2 (55), Lab 3 (56)");
}

Test(class, a_moodle_download_fills_in_its_worksheet) {
    const char *copy = copy_course("24");
    const char *good = solution_of("compaction");
    write_bytes(
        copy, "C1-Lab-77.zip",
        zip_of(PACKED(packed_text("Ada Example_70311_assignsubmission_file/src/compaction.c", good),
                      packed_text("Ada Example_70311_assignsubmission_onlinetext/text.html", ""),
                      packed_text("李 Sample_70312_assignsubmission_file_/compaction.c", good),
                      packed_text("Cy Flat_70313_assignsubmission_file_compaction.c", "int x"))));
    write_text(
        copy, "sheet.csv",
        "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\"\n"
        "\"Participant 70311\",\"Ada Example\",\"Submitted for grading - 2 hours late\",,10.00,-\n"
        "\"Participant 70313\",\"Cy Flat\",Submitted,,10.00,-\n");
    const json_t *results = grade_class(copy, STRINGS("CLASS=C1-Lab-77.zip", "ROSTER=sheet.csv"));
    assert_graded(results, "70311", "passed", 100, "\"late\": true");
    assert_graded(results, "70312", "passed", 100, "李 Sample");
    assert_graded(results, "70313", "compile_error", 0, NULL);
    assert_has(read_text(copy, "reports/moodle-import.csv"),
               "2 hours late,10,10.00,-\r\nParticipant 70313,Cy Flat,Submitted,0,10.00,-\r\n");
    cr_assert_str_eq(feedback_names(copy), "Ada Example_70311_assignsubmission_file/feedback.html|"
                                           "Cy Flat_70313_assignsubmission_file_feedback.html|"
                                           "李 Sample_70312_assignsubmission_file_/feedback.html");
}

Test(class, blackboards_later_attempt_counts_and_a_regrade_lists_what_moved) {
    const char *copy = copy_course("24");
    const char *folder = path_join(copy, "gradebook/wrapper");
    write_text(folder, "Lab_3_a_example_attempt_2026-10-01-23-41-07.txt",
               "Name: Ada Example (a_example)\r\nComments:\r\n");
    write_text(folder, "Lab_3_a_example_attempt_2026-10-01-23-41-07_compaction.c",
               compaction_with("return 0;"));
    write_text(folder, "Lab_3_bsample_attempt_2026-10-01-10-00-00_compaction.c",
               solution_of("compaction"));
    assert_graded(grade_class(copy, STRINGS("CLASS=gradebook")), "a_example", "failed", 58.5,
                  "Ada Example");

    write_text(folder, "Lab_3_a_example_attempt_2026-10-02-08-00-00_compaction.c",
               solution_of("compaction"));
    const json_t *results = grade_class(copy, STRINGS("CLASS=gradebook"));
    assert_graded(results, "a_example", "passed", 100, "2026-10-02 08:00:00");
    assert_graded(results, "bsample", "passed", 100, NULL);
    assert_has(read_text(copy, "printed"),
               "Scores that have moved\n  Ada Example, compaction: 58.5 → 100\n\n");
}

// The file counts its own runs, which only the absence of a sandbox allows.
Test(class, a_run_that_was_killed_carries_on_where_it_was) {
    const char *copy = copy_course("24");
    const char *log = path_join(copy, "runs");
    const char *count_run =
        format("FILE *f = fopen(\"%s\", \"a\"); fputc('x', f); fclose(f); return 99;", log);
    write_text(copy, "class/a/compaction.c", compaction_with(count_run));
    write_text(
        copy, "class/b/compaction.c",
        compaction_with(format(
            "while (access(\"%s/go\", F_OK) != 0) { fclose(fopen(\"%s/waiting\", \"w\")); usleep(10000); }",
            copy, copy)));
    const struct command command =
        course_command(copy, STRINGS("grade", "CLASS=class", "SANDBOX=off", "JOBS=1"));
    struct process process;
    signals_install();
    MUST(process_start(&command, &process, &error));
    await_file(path_join(copy, "waiting"));
    kill(process.id, SIGKILL);
    struct ending ending;
    MUST(process_finish(&process, &ending, &error));
    cr_assert_eq(folder_files(path_join(copy, "reports")).count, 0);
    const char *runs = read_text(copy, "runs");

    write_text(copy, "go", "");
    assert_has(run(command).output, "WARNING: SANDBOX=off");
    assert_graded(results_in(copy), "b", "passed", 90, NULL);
    cr_assert_str_eq(read_text(copy, "runs"), runs);
}

Test(class, the_demo_grades_a_varied_class) {
    const char *copy = copy_course("24");
    const struct ending ending = COURSE(copy, "demo", "LESSONS=24");
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_has(ending.output, "10 students graded, 2 late");
    assert_has(read_text(copy, "build/demo/reports/index.html"), "does not compile");

    cr_assert_eq(COURSE(copy, "demo", "LESSONS=24", "OUT=elsewhere").status, 0);
    assert_has(read_text(copy, "elsewhere/index.html"), "does not compile");
    cr_assert(is_file(path_join(copy, "elsewhere/grades.csv")));
}

Test(class, half_a_download_is_refused) {
    const char *copy = copy_course("24");
    const struct packed one = packed_text("a/compaction.c", solution_of("compaction"));
    const struct bytes whole = zip_of(PACKED(one, one, one));
    write_bytes(copy, "cut.zip", (struct bytes){whole.data, whole.size / 2});
    assert_has(COURSE(copy, "grade", "CLASS=cut.zip").output, "Download it again");
    assert_has(COURSE(copy, "grade", "CLASS=nowhere").output, "Could not read nowhere");
}
