#include "base/backup.h"

#include <time.h>

#include "base/file.h"

const char *backup_new_folder(void) {
    char stamp[sizeof "2000-01-01-000000"];
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    const char *folder = format("backups/%s", stamp);
    for (int copy = 2; is_folder(folder); copy++) {
        folder = format("backups/%s-%d", stamp, copy);
    }
    return folder;
}
