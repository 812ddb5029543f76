// `make update`, between real handouts. scripts/try-upgrade.sh tries the released one.
#include <unistd.h>

#include "author/manifest.h"
#include "tests/handouts.h"

#define MASK "starter/22-knight-mask/knight_mask.c"
#define JUMP "starter/23-knight-jump/knight_jump.c"
#define COMPACTION "starter/24-compaction/compaction.c"

Test(update, it_removes_what_was_withdrawn_and_backs_up_what_was_changed) {
    const char *course = copy_course("22-23");
    write_text(course, "games/knight/gone.c", "");
    write_text(course, "games/knight/edited.c", "");
    const char *student = handout_of(course, "22-23");
    write_text(student, "README.md", "mine");
    write_text(student, "games/knight/edited.c", "mine too");
    write_text(student, "tests/22-knight-mask/notes.txt", "");
    write_text(student, "battleship.save", "");
    write_text(student, MASK, "work");
    write_text(student, JUMP, text_replace(read_text(student, JUMP), "\n", "\r\n"));

    tree_remove(path_join(course, "games/knight/gone.c"));
    tree_remove(path_join(course, "games/knight/edited.c"));
    move(course, "tests/23-knight-jump/test_knight_jump.c", "tests/23-knight-jump/test_new.c");
    append(course, "solutions/22-knight-mask/knight_mask.c", "// new\n");
    append(course, "solutions/23-knight-jump/knight_jump.c", "// new\n");
    const char *later = handout_of(course, "22-23");

    const char *output = update(student, later);
    assert_text(differences(student, later),
                "battleship.save " MASK " tests/22-knight-mask/notes.txt");
    assert_text(read_text(student, MASK), "work");
    assert_text(backups(student), "README.md=mine games/knight/edited.c=mine too");
    assert_has(output, "kept in backups/");
    assert_has(output, "read their tasks again:\n  " MASK "\nUpdated");
    assert_text(update(student, later),
                "Updated 0 files and removed 0. Your work in starter/ is as you left it.\n");
}

Test(update, work_and_drills_follow_their_lesson_to_its_new_number) {
    const char *course = copy_course("22-24");
    const char *student = handout_of(course, "22-24");
    write_text(student, JUMP, "jump");
    write_text(student, "starter/22-knight-mask/drills/mine.c", "drill");
    write_text(student, COMPACTION, "compaction");
    write_text(student, "lessons/22-knight-mask/.README.md.swp", "swap");
    renumber(course, "24-compaction", "22-compaction");
    renumber(course, "23-knight-jump", "24-knight-jump");
    renumber(course, "22-knight-mask", "23-knight-mask");
    const char *later = handout_of(course, "22-24");

    assert_has(update(student, later), "starter/23-knight-jump to starter/24-knight-jump");
    assert_text(differences(student, later),
                "starter/22-compaction/compaction.c starter/23-knight-mask/drills/mine.c "
                "starter/24-knight-jump/knight_jump.c");
    assert_text(read_text(student, "starter/24-knight-jump/knight_jump.c"), "jump");
    assert_text(read_text(student, "starter/22-compaction/compaction.c"), "compaction");
    assert_text(backups(student), "lessons/22-knight-mask/.README.md.swp=swap");
    cr_assert_not(is_folder(path_join(student, "lessons/22-knight-mask")));
}

Test(update, work_under_both_numbers_is_all_kept) {
    const char *course = copy_course("24");
    const char *student = handout_of(course, "24");
    write_text(student, COMPACTION, "older");
    write_text(student, "starter/25-compaction/compaction.c", "newer");
    renumber(course, "24-compaction", "25-compaction");
    update(student, handout_of(course, "25"));
    assert_text(read_text(student, "starter/25-compaction/compaction.c"), "newer");
    assert_text(backups(student), COMPACTION "=older");
}

Test(update, a_lesson_that_is_only_left_out_stays_until_it_is_withdrawn) {
    const char *course = copy_course("22-24");
    const char *student = handout_of(course, "22-23");
    write_text(student, JUMP, "work");
    update(student, handout_of(course, "24"));
    cr_assert(is_file(path_join(student, "lessons/23-knight-jump/lesson.ini")) &&
              is_file(path_join(student, MASK)));

    withdraw(course, "22-knight-mask");
    withdraw(course, "23-knight-jump");
    const char *last = handout_of(course, "24");
    update(student, last);
    assert_text(differences(student, last), JUMP);
    assert_text(backups(student), "");
}

// As a handout holds one: its own folder, and a skeleton of any files.
static const char *with_assignment(const char *course, const char *skeleton) {
    const char *handout = handout_of(course, "24");
    write_text(handout, "assignments/sums/cases/one.out", "1");
    write_text(handout, "starter/sums/main.c", skeleton);
    write_text(handout, "starter/sums/add.c", skeleton);
    write_text(course, "assignments/sums/cases/one.in", "");
    write_text(course, "assignments/sums/cases/one.out", "1");
    const char *top = path_resolve(".");
    cr_assert_eq(chdir(course), 0);
    MUST(manifest_seal_handout(handout, &error));
    cr_assert_eq(chdir(top), 0);
    return handout;
}

Test(update, work_on_an_assignment_is_work_too) {
    const char *course = copy_course("24");
    const char *student = with_assignment(course, "first");
    write_text(student, "starter/sums/main.c", "work");
    write_text(student, "starter/sums/mine.h", "more work");
    update(student, handout_of(course, "24")); // which leaves it out
    assert_text(read_text(student, "assignments/sums/cases/one.out"), "1");

    update(student, with_assignment(course, "second"));
    assert_text(read_text(student, "starter/sums/add.c"), "second");

    tree_remove(path_join(course, "assignments"));
    const char *last = handout_of(course, "24");
    update(student, last);
    assert_text(differences(student, last), "starter/sums/main.c starter/sums/mine.h");
    assert_text(read_text(student, "starter/sums/main.c"), "work");
    assert_text(backups(student), "");
}

// A folder in the place of a file stops the update there.
Test(update, one_that_is_cut_short_is_finished_even_from_another_handout) {
    static const char *const OBSTACLES[] = {"starter/25-compaction/compaction.c", "Makefile",
                                            "tests/25-compaction/test_compaction.c"};
    const char *course = copy_course("22-24");
    const char *first = handout_of(course, "22-24");
    renumber(course, "24-compaction", "25-compaction");
    append(course, "solutions/23-knight-jump/knight_jump.c", "// second\n");
    write_text(course, "games/knight/brief.c", "");
    const char *second = handout_of(course, "22-25");
    append(course, "solutions/23-knight-jump/knight_jump.c", "// third\n");
    tree_remove(path_join(course, "games/knight/brief.c"));
    const char *third = handout_of(course, "22-25");

    for (size_t i = 0; i < COUNT(OBSTACLES); i++) {
        const char *student = temporary_folder();
        MUST(tree_copy(first, student, &error));
        write_text(student, MASK, "work");
        tree_remove(path_join(student, OBSTACLES[i]));
        write_text(path_join(student, OBSTACLES[i]), "obstacle", "");
        cr_assert_neq(try_update(student, second).status, 0, "%s", OBSTACLES[i]);
        assert_has(COURSE(student, "check").output, "The update is not finished");
        tree_remove(path_join(student, OBSTACLES[i]));
        write_text(student, "grader/base/.draft-123", "as a kill would leave");
        update(student, third);
        assert_text(differences(student, third), MASK);
        assert_text(backups(student), "");
    }
}

Test(update, make_finishes_it_with_no_grader_built_and_sources_that_do_not_compile) {
    const char *course = copy_course("24");
    const char *student = handout_of(course, "24");
    const char *later = handout_of(course, "24");
    tree_remove(path_join(student, "COURSE.md"));
    write_text(student, "COURSE.md/obstacle", "");
    cr_assert_neq(try_update(student, later).status, 0);
    tree_remove(path_join(student, "COURSE.md"));
    write_text(student, "grader/base/text.h", "#error half of an update");
    const struct ending ending = run((struct command){
        .words = STRINGS("make", "update", format("FROM=%s", later)), .folder = student});
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    assert_text(differences(student, later), "");
}

Test(update, a_handout_that_is_not_whole_or_is_too_new_changes_nothing) {
    const char *course = copy_course("22-24");
    const char *student = handout_of(course, "24");
    const char *later = handout_of(course, "22-24");
    const char *manifest = read_text(later, MANIFEST_FILE);
    write_text(later, MANIFEST_FILE, replaced(manifest, "format 1", "format 2"));
    assert_has(try_update(student, later).output, "format 2, which is too new");
    write_text(later, MANIFEST_FILE, replaced(manifest, "\nend\n", "\n"));
    assert_has(try_update(student, later).output, "is damaged");
    write_text(later, MANIFEST_FILE, manifest);
    assert_has(try_update(course, later).output, "This is the whole course");
    tree_remove(path_join(later, "tests/harness/harness.h"));
    assert_has(try_update(student, later).output, "tests/harness/harness.h is missing");
    assert_has(try_update(student, ".").output, "not this one");
    assert_text(differences(student, handout_of(course, "24")), "");
}

Test(update, a_handout_unpacked_over_another_is_put_right_by_the_next_command) {
    const char *course = copy_course("24");
    const char *student = handout_of(course, "24");
    write_text(student, COMPACTION, "work");
    write_text(student, "tests/24-compaction/test_mine.c", "");
    assert_has(COURSE(student, "handout").output, "Only the instructor's copy");
    assert_text(backups(student), ""); // the student's own file is no sign of an overlay

    write_text(student, "grader/check/stale.c", "");
    renumber(course, "24-compaction", "25-compaction");
    const char *later = handout_of(course, "25");
    MUST(tree_copy(later, student, &error));
    assert_has(COURSE(student, "handout").output, "this handout no longer uses to backups/");
    assert_text(differences(student, later), "starter/25-compaction/compaction.c");
    assert_text(read_text(student, "starter/25-compaction/compaction.c"), "work");
}

// Students hold manifests that were written by earlier releases.
Test(update, a_files_digest_never_changes) {
    assert_text(manifest_digest(text_bytes("int x;\n")),
                "3b756b8cfe0a9670a686efd11c780ccda85180d9");
}
