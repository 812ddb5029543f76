// The learner's commands, from end to end.
#include "base/display.h"
#include "tests/outcomes.h"

enum {
    ROWS = 22,
    COLUMNS = 80
}; // with make's last line and the prompt, 24

static void assert_fits(const char *screen) {
    const struct strings lines = text_lines(screen);
    cr_assert_leq(lines.count, ROWS, "%s", screen);
    for (size_t i = 0; i < lines.count; i++) {
        cr_assert_leq(text_width(lines.items[i]), COLUMNS, "%s", lines.items[i]);
    }
}

Test(learner, progress_comes_from_the_files_alone) {
    const char *copy = copy_course("1-3");
    assert_has(COURSE(copy, "next").output, "0 of 3 lessons passed\n\nNext: 01.");
    assert_has(read_text(copy, "compile_commands.json"), "\"-Ilessons/02-numbers\"");

    const char *elsewhere = copy_course("1-3");
    solve(elsewhere, "1");
    const struct ending ending = COURSE(elsewhere, "next");
    assert_has(ending.output, "1 of 3 lessons passed");
    assert_has(ending.output, "starter/02-numbers/numbers.c");
    assert_has(COURSE(elsewhere, "progress").output, "→ · 02 numbers");
    assert_has(COURSE(elsewhere, "run").output, "TOWERS OF HANOI");
    solve(elsewhere, "2-3");
    assert_has(COURSE(elsewhere, "next").output, "That was the last lesson");
}

Test(learner, every_skeletons_failure_and_the_map_fit_a_small_screen) {
    const char *copy = copy_course("0-99");
    for (size_t i = 0; i < real_course()->lessons.count; i++) {
        const struct ending ending =
            COURSE(copy, "check", format("LESSON=%s", real_course()->lessons.items[i]->id));
        cr_assert_eq(ending.status, 1);
        assert_has(ending.output, "✗");
        assert_fits(ending.output);
    }
    assert_fits(COURSE(copy, "progress").output);
}

Test(learner, their_output_cannot_reach_the_terminal_or_flood_it) {
    const char *copy = copy_course("24");
    write_text(
        copy, COMPACTION,
        compaction_with(
            "for (int i = 0; i < 900; i++) { printf(\"\\033[2J\\x9b%300d\\n\\033]0;x\\a\", i); }"
            " /* \033[31m */ values[count] = 0;"));
    const char *screen = COURSE(copy, "check").output;
    assert_lacks(screen, "\033");
    assert_has(screen, "\\x1b]0;x\\x07");
    assert_lacks(screen, "Sanitizer");
    assert_fits(screen);
}

Test(learner, only_the_first_error_is_shown_in_the_compilers_words_and_ours) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, compaction_with("first_unknown = 1;\nsecond_unknown = 2;"));
    const char *screen = COURSE(copy, "check").output;
    assert_has(screen, "error: 'first_unknown' undeclared");
    assert_has(screen, "compaction.c:");
    assert_lacks(screen, "second_unknown");
    assert_lacks(screen, "Those are the compiler's own words");
    assert_fits(screen);
}

Test(learner, hints_come_one_at_a_time_for_the_failing_task) {
    const char *copy = copy_course("24");
    write_text(copy, COMPACTION, compaction_with("return 0;"));
    assert_has(COURSE(copy, "hint").output, "compact: hint 1 of 3");
    assert_has(COURSE(copy, "hint").output, "compact: hint 2 of 3");
    assert_has(COURSE(copy, "hint").output, "compact: hint 3 of 3");
    const char *fourth = COURSE(copy, "hint").output;
    assert_has(fourth, "These are the lines of one answer.");
    assert_has(fourth, "That was the last");
    assert_fits(fourth);
    assert_has(COURSE(copy, "hint").output, "compact: hint 3 of 3");
    assert_has(COURSE(copy, "hint", "TASK=erase_at").output, "erase_at: hint 1 of 3");
}

Test(learner, the_solution_waits_for_a_pass_or_for_force) {
    const char *copy = copy_course("24");
    assert_has(COURSE(copy, "read").output, "24. Compaction\n══");
    const struct ending refused = COURSE(copy, "solution");
    cr_assert_neq(refused.status, 0);
    assert_lacks(refused.output, "size_t compact(");
    assert_has(COURSE(copy, "solution", "FORCE=1").output, "size_t compact(");
    solve(copy, "24");
    assert_has(COURSE(copy, "solution").output, "Debrief");
    assert_lacks(COURSE(copy, "solution").output, "BEGIN GAP");
}

Test(learner, format_earns_the_style_points_and_reset_keeps_a_backup) {
    const char *copy = copy_course("24");
    const char *untidy = text_replace(solution_of("compaction"), "    ", "\t");
    write_text(copy, COMPACTION, untidy);
    assert_has(COURSE(copy, "check").output, "90 of 100");
    COURSE(copy, "format");
    assert_has(COURSE(copy, "check").output, "100 of 100");
    assert_has(COURSE(copy, "reset").output, "backups/");
    assert_has(read_text(copy, COMPACTION), "TODO");
    const char *backups = path_join(copy, "backups");
    const struct strings kept = folder_files(backups);
    cr_assert_eq(kept.count, 2);
    cr_assert(text_equal(read_text(backups, kept.items[0]), untidy) ||
              text_equal(read_text(backups, kept.items[1]), untidy));
}

Test(learner, submit_packs_their_work_and_warns_of_what_does_not_compile) {
    const char *copy = copy_course("1-2,24");
    solve(copy, "1");
    write_text(copy, COMPACTION, "int broken");
    const struct ending ending = COURSE(copy, "submit");
    assert_has(ending.output, "100 of 200");
    assert_has(ending.output, "WARNING: compaction.c DOES NOT COMPILE");
    COURSE(copy, "grade", "FROM=submission.zip");
    assert_graded(results_in(copy), "submission", "passed", 100, "No numbers.c was handed in");
}

Test(learner, run_uses_their_main_and_explains_a_crash) {
    const char *copy = copy_course("24");
    assert_has(COURSE(copy, "run").output, "has no `main`");
    write_text(
        copy, COMPACTION,
        "#include <stdio.h>\nint main(int argc, char *argv[]) {\n    puts(argv[1]); fflush(stdout);\n"
        "    int big = 2147483647;\n    return big + argc;\n}\n");
    const char *output = COURSE(copy, "run", "ARGS='two words'").output;
    assert_has(output, "two words\n");
    assert_has(output, "compaction.c:5");
    assert_has(output, "overflow");
    assert_lacks(output, "runtime error");
}

Test(learner, debug_stops_in_their_function_on_the_failing_case) {
    const char *copy = copy_course("1,24");
    write_text(copy, COMPACTION, compaction_with("if (count == 7) { return 99; }"));
    struct command command = course_command(copy, STRINGS("debug", "LESSON=24"));
    command.input = "quit\n";
    const char *output = run(command).output;
    assert_has(output, "compact (values=");
    assert_has(output, "count=7)");
    command.words.items[2] = "LESSON=1";
    assert_has(run(command).output, "starter/01-first-program/first_program.c:");
}
