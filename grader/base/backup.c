#include "base/backup.h"

#include <time.h>

#include "base/file.h"

// The first folder named after this moment in which `name` is free.
static const char *folder_without(const char *name) {
    char stamp[sizeof "2000-01-01-000000"];
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *folder = format("backups/%s", stamp);
    for (int copy = 2; path_resolve(path_join(folder, name)) != NULL; copy++) {
        folder = format("backups/%s-%d", stamp, copy);
    }
    return folder;
}

const char *backup_new_folder(void) {
    return folder_without(".");
}

const char *backup_new_path(const char *name) {
    return path_join(folder_without(name), name);
}
