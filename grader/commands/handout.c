// make handout: the copy of the course to give to students.
#include <stdio.h>

#include "author/edition.h"
#include "author/manifest.h"
#include "base/file.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/learner.h"

static const char HANDOUT[] = "build/handout";

// The old handout goes, but for its git history and a backup of any work in it.
static bool clear_old_handout(const struct course *course, struct error *error) {
    for (size_t i = 0; i < course->lessons.count; i++) {
        const struct exercise *exercise = course->lessons.items[i];
        struct error absence;
        const char *skeleton =
            file_read_text(path_join(HANDOUT, exercise_pristine_path(exercise)), &absence);
        if (skeleton != NULL &&
            !learner_replace(path_join(HANDOUT, exercise_starter_path(exercise)), skeleton,
                             error)) {
            return false;
        }
    }
    const struct strings names = folder_names(HANDOUT);
    for (size_t i = 0; i < names.count; i++) {
        if (!text_equal(names.items[i], ".git")) {
            tree_remove(path_join(HANDOUT, names.items[i]));
        }
    }
    return true;
}

static const char *numbers_of(struct exercises exercises) {
    struct strings numbers = {0};
    for (size_t i = 0; i < exercises.count; i++) {
        APPEND(numbers, exercise_short_name(exercises.items[i]));
    }
    return exercises.count == 0 ? "none" : strings_join(numbers, " ");
}

bool command_handout(struct session *session, struct error *error) {
    const struct course *course = &session->course;
    const char *released = session_value(session, "RELEASED");
    struct edition edition = {0};
    if (!session_exercises(session, &edition.exercises, error) ||
        (released != NULL && !course_select(course, released, &edition.solved, error))) {
        return false;
    }
    if (!exercise_has_solution(edition.exercises.items[edition.exercises.count - 1]) ||
        !is_folder("grader/author/editions")) {
        return fail(error, "Only the instructor's copy of the course can make a handout.");
    }
    for (size_t i = 0; i < edition.solved.count; i++) {
        APPEND(edition.exercises, edition.solved.items[i]);
    }
    edition.exercises = exercises_with_uses(edition.exercises);
    if (!clear_old_handout(course, error) || !edition_write(course, &edition, HANDOUT, error) ||
        !edition_add_extras("handout", STRINGS("title", course->title), HANDOUT, error) ||
        !edition_mend_links(HANDOUT, error) || !manifest_seal_handout(HANDOUT, error)) {
        return false;
    }
    printf("%s is ready to give to students.\n  lessons:   %s\n  solutions: %s\n", HANDOUT,
           numbers_of(edition.exercises), numbers_of(edition.solved));
    return true;
}
