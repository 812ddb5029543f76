#include "intake/clones.h"

#include <stdlib.h>

#include "base/path.h"
#include "process/process.h"

enum {
    GIT_SECONDS = 20
};

// The outermost one below the download, which may itself lie in the instructor's repository.
static const char *clone_around(const char *file, const char *download) {
    const char *found = NULL;
    for (const char *folder = path_folder(file);
         path_is_within(folder, download) && !text_equal(folder, download);
         folder = path_folder(folder)) {
        found = is_folder(path_join(folder, ".git")) ? folder : found;
    }
    return found;
}

// The clone's settings are the student's. rev-list runs no program that they
// name, once it is forbidden to fetch what the clone lacks.
static bool ask_git(const char *clone, time_t *instant) {
    const struct command command = {
        .words = STRINGS("git", format("--git-dir=%s/.git", clone), "rev-list", "--timestamp",
                         "--max-count=1", "HEAD", "--"),
        .variables = STRINGS("GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1"),
        .cpu_seconds = GIT_SECONDS,
        .wall_seconds = GIT_SECONDS,
    };
    struct ending ending;
    struct error no_git;
    if (!process_run(&command, &ending, &no_git) || ending.status != 0) {
        return false;
    }
    *instant = (time_t)strtoll(ending.output, NULL, 10);
    return *instant > 0;
}

bool clone_last_commit(const struct submission *submission, struct strings downloads,
                       time_t *instant) {
    const char *file = NULL;
    for (size_t i = 0; i < submission->entries.count && file == NULL; i++) {
        file = submission->entries.items[i].stored;
    }
    for (size_t i = 0; i < downloads.count && file != NULL; i++) {
        const char *clone = clone_around(file, path_resolve(downloads.items[i]));
        if (clone != NULL) {
            return ask_git(clone, instant);
        }
    }
    return false;
}
