// `make update`, between real handouts. scripts/try-upgrade.sh tries the released one.
#include <stdio.h>
#include <string.h>

#include "author/manifest.h"
#include "tests/support.h"

#define MASK "starter/22-knight-mask/knight_mask.c"
#define JUMP "starter/23-knight-jump/knight_jump.c"
#define COMPACTION "starter/24-compaction/compaction.c"

static const char *handout_of(const char *course, const char *lessons) {
    const struct ending ending = COURSE(course, "handout", format("LESSONS=%s", lessons));
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    const char *moved = path_join(temporary_folder(), "a handout");
    cr_assert_eq(rename(path_join(course, "build/handout"), moved), 0);
    return moved;
}

static struct ending try_update(const char *student, const char *later) {
    return COURSE(student, "update", format("FROM=%s", later));
}

static const char *update(const char *student, const char *later) {
    const struct ending ending = try_update(student, later);
    cr_assert_eq(ending.status, 0, "%s", ending.output);
    return ending.output;
}

static void move(const char *top, const char *from, const char *to) {
    cr_assert_eq(rename(path_join(top, from), path_join(top, to)), 0, "%s", from);
}

static const char *const PLACES[] = {"lessons", "solutions", "tests", "starter"};

static void renumber(const char *course, const char *from, const char *to) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        move(course, path_join(PLACES[i], from), path_join(PLACES[i], to));
    }
}

static void withdraw(const char *course, const char *folder) {
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        tree_remove(format("%s/%s/%s", course, PLACES[i], folder));
    }
}

static void append(const char *top, const char *path, const char *more) {
    write_text(top, path, format("%s%s", read_text(top, path), more));
}

// The files in which two folders differ, but for backups, on one line.
static const char *differences(const char *one, const char *other) {
    struct strings names = folder_files(one);
    strings_add_all(&names, folder_files(other));
    struct strings found = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!text_starts(name, "backups/") &&
            (!is_file(path_join(one, name)) || !is_file(path_join(other, name)) ||
             !text_equal(read_text(one, name), read_text(other, name)))) {
            strings_add_once(&found, name);
        }
    }
    strings_sort(found);
    return strings_join(found, " ");
}

// Each backup as "PATH=CONTENTS", on one line.
static const char *backups(const char *student) {
    const char *top = path_join(student, "backups");
    const struct strings names = folder_files(top);
    struct strings found = {0};
    for (size_t i = 0; i < names.count; i++) {
        APPEND(found,
               format("%s=%s", strchr(names.items[i], '/') + 1, read_text(top, names.items[i])));
    }
    return strings_join(found, " ");
}

#define assert_text(actual, expected)                                                              \
    do {                                                                                           \
        const char *text = (actual);                                                               \
        cr_assert_str_eq(text, expected, "Expected \"%s\", not \"%.2000s\".", expected, text);     \
    } while (false)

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
