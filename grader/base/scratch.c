#include "base/scratch.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"

// LD_PRELOAD will hold paths in this folder, and splits at spaces and colons.
static const char *temporary_folder(void) {
    const char *chosen = getenv("TMPDIR");
    const char *resolved = text_is_empty(chosen) ? NULL : path_resolve(chosen);
    return resolved == NULL || strpbrk(resolved, " :$") != NULL ? "/tmp" : resolved;
}

// Containers may share a folder but not their process ids, so the name also
// tells which set of ids is meant.
static const char *name_prefix(void) {
    struct stat id_space = {0};
    stat("/proc/self/ns/pid", &id_space);
    return format("c-course-%lx-", (unsigned long)id_space.st_ino);
}

const char *scratch_make(struct error *error) {
    char *path = format("%s/%s%d-XXXXXX", temporary_folder(), name_prefix(), getpid());
    if (mkdtemp(path) == NULL) {
        error_from_errno(error, "make a temporary folder in", temporary_folder());
        error->message = format(
            "%s\nMake room there, or name another, as in `export TMPDIR=$HOME`.", error->message);
        return NULL;
    }
    return path;
}

void scratch_sweep(void) {
    const char *prefix = name_prefix();
    const struct strings names = folder_names(temporary_folder());
    for (size_t i = 0; i < names.count; i++) {
        const char *rest = text_after(names.items[i], prefix);
        const pid_t maker = rest == NULL ? 0 : (pid_t)strtol(rest, NULL, 10);
        if (maker > 0 && kill(maker, 0) != 0 && errno == ESRCH) {
            tree_remove(path_join(temporary_folder(), names.items[i]));
        }
    }
}
