// make handout: the copy of the course to give to students.
#include <stdio.h>

#include "author/edition.h"
#include "author/manifest.h"
#include "base/file.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/editions.h"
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

bool command_handout(struct session *session, struct error *error) {
    const struct course *course = &session->course;
    struct edition edition;
    if (!session_edition(session, "a handout", &edition, error)) {
        return false;
    }
    if (!clear_old_handout(course, error) || !edition_write(course, &edition, HANDOUT, error) ||
        !edition_add_extras("handout", STRINGS("title", course->title), HANDOUT, error) ||
        !edition_mend_links(HANDOUT, error) || !manifest_seal_handout(HANDOUT, error)) {
        return false;
    }
    printf("%s is ready to give to students.\n", HANDOUT);
    print_edition(&edition);
    return true;
}
