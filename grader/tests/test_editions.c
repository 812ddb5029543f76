// The handout and the Gradescope bundle, used as students and the platform would.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "author/review.h"
#include "tests/outcomes.h"

enum {
    TELLING_LINES = 4
};

static const char HIDDEN_TEST[] = "#include \"compaction.h\"\n#include \"harness.h\"\n"
                                  "Test(compact, a_secret) { int v[] = {4242};\n"
                                  "  expect_size(\"the secret case\", compact(v, 1), 1); }\n";

static const char *make_handout(const char *copy, struct strings variables) {
    struct strings words = STRINGS("handout");
    strings_add_all(&words, variables);
    const struct ending ending = run(course_command(copy, words));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const char *moved = path_join(temporary_folder(), "handout");
    cr_assert_eq(rename(path_join(copy, "build/handout"), moved), 0);
    return moved;
}

static const char *squeezed(const char *text) {
    return strings_join(text_split(text, " \n"), "");
}

Test(handout, it_holds_no_answer_in_any_form) {
    const char *copy = copy_course("0-99");
    solve(copy, "0-99");
    write_text(copy, "tests/24-compaction/hidden_secret.c", HIDDEN_TEST);
    const char *handout = make_handout(copy, (struct strings){0});
    const struct strings names = folder_files(handout);
    struct buffer everything = {0};
    struct strings dead_links = {0};
    for (size_t i = 0; i < names.count; i++) {
        cr_expect_not(text_starts(names.items[i], "solutions/") ||
                          text_has(names.items[i], "hidden_"),
                      "%s", names.items[i]);
        buffer_add(&everything, squeezed(read_text(handout, names.items[i])));
        if (text_ends(names.items[i], ".md")) {
            review_links(path_join(handout, names.items[i]), &dead_links);
        }
    }
    cr_assert_eq(dead_links.count, 0, "%s", strings_join(dead_links, "\n"));
    cr_assert_not(text_has(everything.data, "thesecretcase"));
    const struct exercises lessons = real_course()->lessons;
    for (size_t i = 0; i < lessons.count; i++) {
        struct gapped_source solution;
        MUST(exercise_read_solution(lessons.items[i], &solution, &error));
        for (const struct gap *gap = solution.gaps.items; gap != END_OF(solution.gaps); gap++) {
            cr_expect(text_occurrences(gap->answer, "\n") < TELLING_LINES ||
                          !text_has(everything.data, squeezed(gap->answer)),
                      "%s gives away:\n%s", lessons.items[i]->id, gap->answer);
        }
    }
    assert_has(read_text(handout, ".github/workflows/grade.yml"), "make grade");
}

Test(handout, a_student_works_in_it_on_their_own_earlier_lessons) {
    const char *handout = make_handout(copy_course("22-24"), STRINGS("LESSONS=23"));
    cr_assert_not(is_folder(path_join(handout, "lessons/24-compaction")));
    solve(handout, "23");
    assert_has(COURSE(handout, "check", "LESSON=23").output, "Finish lesson 22 knight-mask first");
    assert_has(COURSE(handout, "hint").output, "hint 1 of 3");
    COURSE(handout, "hint");
    COURSE(handout, "hint");
    const char *way_out = COURSE(handout, "hint").output;
    assert_has(way_out, "make trace LESSON=22 TASK=");
    assert_has(way_out, "make drill DRILL=");
    assert_lacks(way_out, "make solution");
    solve(handout, "22");
    assert_has(COURSE(handout, "submit").output, "200 of 200");
    assert_has(COURSE(handout, "solution", "FORCE=1").output, "has no solution");
    COURSE(handout, "reset", "LESSON=23");
    assert_has(read_text(handout, "starter/23-knight-jump/knight_jump.c"), "TODO");
}

Test(handout, a_later_one_releases_solutions_and_overwrites_no_work) {
    static const char MINE[] = "starter/22-knight-mask/knight_mask.c";
    const char *copy = copy_course("22-24");
    write_text(copy, "course.ini", "[weights]\ncompaction = 50\n");
    const char *student = make_handout(copy, STRINGS("LESSONS=22"));
    write_text(student, MINE, "half done");
    const char *later = make_handout(copy, STRINGS("LESSONS=22-23", "RELEASED=22"));
    cr_assert_not(is_folder(path_join(later, "solutions/22-knight-mask/mistakes")));
    cr_assert_not(is_folder(path_join(later, "solutions/23-knight-jump")));

    cr_assert_eq(COURSE(student, "update", format("FROM=%s", later)).status, 0);
    cr_assert_str_eq(read_text(student, MINE), "half done");
    assert_has(read_text(student, "starter/23-knight-jump/knight_jump.c"), "TODO");
    solve(student, "23");
    cr_assert_eq(COURSE(student, "check", "LESSON=23").status, 0);
}

Test(handout, one_that_would_hold_an_answer_or_lack_a_test_is_refused) {
    static const char SOLUTION[] = "solutions/24-compaction/compaction.c";
    static const char TESTS[] = "tests/24-compaction/test_compaction.c";
    const char *copy = copy_course("24");
    const char *marked = read_text(copy, SOLUTION);
    write_text(copy, SOLUTION, solution_of("compaction"));
    assert_has(COURSE(copy, "handout").output, "has no gap markers");
    assert_has(COURSE(copy, "gradescope").output, "has no gap markers");
    write_text(copy, SOLUTION, text_replace(marked, "GAP erase_at", "GAP compact"));
    assert_has(COURSE(copy, "handout").output, "no gap for the task erase_at");
    write_text(copy, SOLUTION, marked);
    write_text(copy, "tests/24-compaction/hidden_all.c", read_text(copy, TESTS));
    write_text(copy, TESTS,
               text_replace(read_text(copy, TESTS), "Test(erase_at,", "Test(compact,"));
    assert_has(COURSE(copy, "handout").output, "erase_at of 24 compaction has no visible test");
    cr_assert_not(is_folder(path_join(copy, "build/handout")));
}

Test(handout, its_zip_holds_all_of_it_but_gits_history) {
    const char *copy = copy_course("24");
    write_text(copy, "build/handout/.git/config", "");
    const char *handout = make_handout(copy, (struct strings){0});
    tree_remove(path_join(handout, ".git"));
    const char *folder = temporary_folder();
    unpack(path_join(copy, "build/handout.zip"), folder);
    cr_assert_eq(folder_names(folder).count, 1);
    cr_assert_str_eq(strings_join(folder_files(folder_paths(folder, "").items[0]), " "),
                     strings_join(folder_files(handout), " "));
}

static const json_t *row_named(const json_t *results, const char *name) {
    const json_t *rows = json_object_get(results, "tests");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        if (text_equal(json_get_text(json_array_get(rows, i), "name"), name)) {
            return json_array_get(rows, i);
        }
    }
    cr_assert_fail("There is no row %s", name);
    return NULL;
}

static const json_t *run_autograder(const char *top, const char *source, const char *sandbox) {
    write_text(top, "submission/compaction.c", source);
    const struct ending ending = run((struct command){
        .words = STRINGS("source/run_autograder"),
        .variables = STRINGS("COURSE_CACHE=", "TMPDIR=/tmp", format("SANDBOX=%s", sandbox)),
        .folder = top});
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    write_text(top, "reports/results.json", read_text(top, "results/results.json"));
    return results_in(top);
}

// Saves compiling the whole grader again. The build still fails if the bundle
// has left out a source or a header.
static void lend_objects(const char *course) {
    MUST(tree_copy("build/objects", path_join(course, "build/objects"), &error));
}

Test(gradescope, the_bundle_sets_up_and_grades_as_the_platform_runs_it) {
    const char *copy = copy_course("24");
    write_text(copy, "tests/24-compaction/hidden_secret.c", HIDDEN_TEST);
    assert_has(COURSE(copy, "gradescope", "LESSONS=24").output, "set its points to 100");
    const char *top = temporary_folder();
    cr_assert_eq(chmod(path_folder(top), ACCESSPERMS), 0);
    unpack(path_join(copy, "build/gradescope.zip"), path_join(top, "source"));
    cr_assert_not(is_folder(path_join(top, "source/course/solutions")));
    lend_objects(path_join(top, "source/course"));
    copy_harnesses(path_join(top, "source/course"));
    const struct ending setup = run((struct command){
        .words = STRINGS("source/setup.sh"), .variables = STRINGS("COURSE_CACHE="), .folder = top});
    cr_assert_eq(setup.status, 0, "%s", setup.output);
    const char *kits = path_join(top, "source/course/build/cache/kits");
    const size_t warmed = folder_files(kits).count;

    const json_t *results = run_autograder(top, solution_of("compaction"), "");
    cr_assert_float_eq(json_number_value(json_object_get(results, "score")), 100, 1e-9);
    cr_assert_str_eq(json_get_text(results, "output_format"), "text");
    cr_assert(warmed > 0 && folder_files(kits).count == warmed, "Setting up left tests to build");

    results = run_autograder(
        top, compaction_with("if (count == 1 && values[0] == 4242) { return 0; }"), "");
    const json_t *hidden = row_named(results, "24 compaction: compact");
    cr_assert_float_eq(json_number_value(json_object_get(results, "score")), 58.5, 1e-9);
    cr_assert_str_eq(json_get_text(hidden, "status"), "failed");
    cr_assert_str_eq(json_get_text(hidden, "visibility"), "after_published");
    cr_assert_str_eq(
        json_get_text(row_named(results, "24 compaction: compact, the visible tests"), "status"),
        "passed");
    cr_assert_float_eq(
        json_number_value(json_object_get(row_named(results, "24 compaction: erase_at"), "score")),
        18, 1e-9);
    assert_lacks(read_text(top, "results/results.json"), "secret");

    // With no sandbox but a change of user, as where the platform allows no other.
    if (geteuid() == 0) {
        const char *prying =
            format("printf(\"%%d%%d%%d!\\n\", !fopen(\"%s/results/x\", \"w\"), "
                   "!fopen(\"%s/source/course/course.ini\", \"r\"), getuid() != 0); exit(0);",
                   top, top);
        run_autograder(top, compaction_with(prying), "user");
        assert_has(read_text(top, "results/results.json"), "111!");
    }
}
