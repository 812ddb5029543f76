#include "author/fitness.h"

#include "base/file.h"
#include "course/solution.h"
#include "course/tokens.h"

static bool hides_its_answers(const struct exercise *lesson, struct error *error) {
    const char *path = exercise_solution_path(lesson);
    struct gapped_source solution;
    if (!exercise_read_solution(lesson, &solution, error)) {
        return false;
    }
    if (solution.gaps.count == 0) {
        return fail(error,
                    "%s has no gap markers, so students would get the whole solution as their "
                    "skeleton. Put each answer between // BEGIN GAP and // END GAP.",
                    path);
    }
    struct strings served = {0};
    for (size_t i = 0; i < solution.gaps.count; i++) {
        strings_add_all(&served, solution.gaps.items[i].tasks);
    }
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        const char *task = lesson->tasks.items[i].id;
        if (!strings_have(served, task)) {
            return fail(error,
                        "%s has no gap for the task %s, so students would get its answer. Put that "
                        "between // BEGIN GAP %s and // END GAP.",
                        path, task, task);
        }
    }
    return true;
}

// As in Test(task, name) and ParameterizedTest(int *p, task, name). A test that
// is commented out is no test, and neither is a call with the task's name in it.
static bool tests_task(const char *source, const char *task) {
    const struct tokens tokens = tokens_read(source);
    for (size_t i = 1; i < tokens.count; i++) {
        if (tokens.items[i].depth == 0 && token_is(tokens, i, task) &&
            token_is(tokens, i + 1, ",") &&
            (token_is(tokens, i - 1, ",") ||
             (token_is(tokens, i - 1, "(") && !token_is(tokens, i - 2, "TestSuite")))) {
            return true;
        }
    }
    return false;
}

static bool keeps_a_test_for_each_task(const struct exercise *lesson, struct error *error) {
    const struct strings paths = exercise_test_files(lesson);
    struct buffer visible = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *text = text_starts(path_name(paths.items[i]), "test_")
                               ? file_read_text(paths.items[i], error)
                               : "";
        if (text == NULL) {
            return false;
        }
        buffer_add(&visible, text);
    }
    for (size_t i = 0; i < lesson->tasks.count; i++) {
        const char *task = lesson->tasks.items[i].id;
        if (!tests_task(buffer_text(&visible), task)) {
            return fail(error,
                        "The task %s of %s has no visible test. Hidden tests are left out, so "
                        "students could not check this lesson. Add one to a test_*.c file in %s.",
                        task, exercise_label(lesson), lesson->folders[FOLDER_TESTS]);
        }
    }
    return true;
}

bool edition_is_fit(const struct edition *edition, struct error *error) {
    for (size_t i = 0; i < edition->exercises.count; i++) {
        const struct exercise *lesson = edition->exercises.items[i];
        if (lesson->kind == EXERCISE_LESSON &&
            !((!exercise_has_solution(lesson) || hides_its_answers(lesson, error)) &&
              (edition->has_hidden_tests || keeps_a_test_for_each_task(lesson, error)))) {
            return false;
        }
    }
    return true;
}
