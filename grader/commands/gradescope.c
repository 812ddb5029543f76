// make gradescope: the zip that Gradescope builds an autograder from.
#include <stdio.h>

#include "author/fitness.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "classroom/score.h"
#include "commands/commands.h"
#include "report/zip.h"

static const char BUNDLE[] = "build/gradescope.zip";

bool command_gradescope(struct session *session, struct error *error) {
    struct exercises graded;
    if (!session_exercises(session, &graded, error)) {
        return false;
    }
    // A solution goes in only where another lesson calls it.
    struct edition edition = {.exercises = exercises_with_uses(graded), .has_hidden_tests = true};
    for (size_t i = 0; i < graded.count; i++) {
        for (size_t j = 0; j < graded.items[i]->uses.count; j++) {
            APPEND(edition.solved, graded.items[i]->uses.items[j]);
        }
    }
    const char *scratch = edition_is_fit(&edition, error) ? scratch_make(error) : NULL;
    if (scratch == NULL) {
        return false;
    }
    const struct strings values = STRINGS("lessons", strings_join(exercises_ids(graded), ","),
                                          "compiler", path_name(session->course.compiler));
    const bool is_made =
        edition_write(&session->course, &edition, path_join(scratch, "course"), error) &&
        edition_add_extras("gradescope", values, scratch, error) &&
        zip_folder(BUNDLE, scratch, error);
    tree_remove(scratch);
    if (is_made) {
        printf("Upload %s as the autograder, and set its points to %d.\n"
               "Its base image must be Ubuntu 22.04 or later.\n",
               BUNDLE, exercises_max(&session->course, graded));
    }
    return is_made;
}
