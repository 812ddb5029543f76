// make handout: the copy of the course to give to students.
#include <stdio.h>
#include <time.h>

#include "author/edition.h"
#include "author/manifest.h"
#include "base/file.h"
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/editions.h"
#include "commands/learner.h"
#include "report/zip.h"

static const char HANDOUT[] = "build/handout";
static const char HANDOUT_ZIP[] = "build/handout.zip";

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

// All is in a folder named after the day, so that a student who unpacks it beside
// an earlier handout overwrites no work.
static bool zip_handout(struct error *error) {
    char top[sizeof "course-2000-01-01"];
    const time_t now = time(NULL);
    strftime(top, sizeof top, "course-%Y-%m-%d", localtime(&now));
    const struct strings names = folder_files(HANDOUT);
    struct zip_entries entries = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!text_equal(name, ".git") && !text_starts(name, ".git/")) {
            APPEND(entries, (struct zip_entry){path_join(top, name), path_join(HANDOUT, name)});
        }
    }
    return zip_write(HANDOUT_ZIP, entries, error);
}

bool command_handout(struct session *session, struct error *error) {
    const struct course *course = &session->course;
    struct edition edition;
    if (!session_edition(session, "a handout", &edition, error)) {
        return false;
    }
    if (!clear_old_handout(course, error) || !edition_write(course, &edition, HANDOUT, error) ||
        !edition_add_extras("handout", STRINGS("title", course->title), HANDOUT, error) ||
        !edition_mend_links(HANDOUT, error) || !manifest_seal_handout(HANDOUT, error) ||
        !zip_handout(error)) {
        return false;
    }
    printf("%s is ready to give to students, and %s to upload.\n", HANDOUT, HANDOUT_ZIP);
    print_edition(&edition);
    return true;
}
