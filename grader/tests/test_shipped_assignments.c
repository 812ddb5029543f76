// The assignments that come with the course. Commands take one only when it is
// named, so the lesson checks of a plain `make test` do not reach them.
#include "base/folder.h"
#include "outcomes.h"
#include "support.h"

// The project has no skeleton, so an empty program stands for one.
static const char EMPTY_PROGRAM[] = "int main(void) {\n    return 0;\n}\n";

static void prove(const char *name, bool has_skeleton) {
    const char *home = path_join("assignments", name);
    if (!is_folder(path_join(home, "solution"))) {
        cr_skip_test("This copy of the course has no solution to %s.", name);
    }
    const char *copy = copy_course("1");
    const char *chosen = format("LESSONS=%s", name);
    MUST(tree_copy(home, path_join(copy, home), &error));
    assert_has(COURSE(copy, "grade", "FROM=solutions", chosen).output, "100 of 100");

    cr_assert_eq(COURSE(copy, "starters", chosen).status, 0);
    const char *start = path_join("starter", name);
    cr_assert_eq(is_folder(path_join(copy, start)), has_skeleton);
    // Untouched work scores 0 without being run, which would prove nothing.
    write_text(copy, path_join(start, "mine.c"), has_skeleton ? "int mine;\n" : EMPTY_PROGRAM);
    MUST(tree_copy(path_join(copy, start), path_join(copy, "class/idle"), &error));
    // A lone folder would be taken for the class, with a file for each student.
    write_text(copy, "class/absent/notes.txt", "");
    cr_assert_eq(COURSE(copy, "grade", "CLASS=class", chosen).status, 0);
    assert_graded(results_in(copy), "idle", "failed", 0, NULL);
}

Test(shipped_assignments, the_midterm_earns_100_when_solved_and_0_as_a_skeleton) {
    prove("practice-midterm", true);
}

Test(shipped_assignments, the_final_earns_100_when_solved_and_0_as_a_skeleton) {
    prove("practice-final", true);
}

Test(shipped_assignments, the_project_earns_100_when_solved_and_0_when_empty) {
    prove("project-crates", false);
}

Test(shipped_assignments, debug_and_hint_work_on_an_assignment) {
    const char *copy = copy_course("1");
    write_text(copy, "assignments/one/cases/only.in", "");
    write_text(copy, "assignments/one/cases/only.out", "1\n");
    write_text(copy, "assignments/one/hints.md", "## only\n\n1. Which number?\n");
    assert_has(COURSE(copy, "hint", "LESSON=one").output, "Which number?");

    write_text(copy, "starter/one/my game.c", EMPTY_PROGRAM);
    struct command command = course_command(copy, STRINGS("debug", "LESSON=one"));
    command.input = "quit\n";
    assert_has(run(command).output, "my game.c:2");
}
