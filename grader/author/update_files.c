// Replaces and removes single files in an update, losing nothing of the student's.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "author/update_steps.h"
#include "base/backup.h"
#include "base/file.h"
#include "base/folder.h"

bool update_is_as_shipped(const struct update *update, const char *path) {
    struct bytes contents;
    struct error absence;
    return file_read(path, &contents, &absence) &&
           manifest_has(&update->shipped, path, manifest_digest(contents));
}

static const char *place_for_backup(struct update_report *report, const char *path) {
    if (report->backup_folder == NULL) {
        report->backup_folder = backup_new_folder();
    }
    return path_join(report->backup_folder, path);
}

static bool have_same_contents(const char *path, const char *other_path) {
    struct bytes contents;
    struct bytes other;
    struct error absence;
    return file_read(path, &contents, &absence) && file_read(other_path, &other, &absence) &&
           contents.size == other.size && memcmp(contents.data, other.data, other.size) == 0;
}

bool update_write(struct update *update, const char *path, bool is_disposable,
                  struct error *error) {
    const char *original = path_join(update->from, path);
    if (have_same_contents(path, original)) {
        return true;
    }
    // Copied and not moved, so that there is no moment with no Makefile.
    if (is_file(path) && !is_disposable) {
        if (!file_copy(path, place_for_backup(update->report, path), error)) {
            return false;
        }
        APPEND(update->report->backed_up, path);
    }
    if (!file_copy(original, path, error)) {
        return false;
    }
    update->report->written++;
    return true;
}

void remove_empty_parents(const char *path) {
    const char *folder = path_folder(path);
    while (rmdir(folder) == 0) {
        folder = path_folder(folder);
    }
}

bool update_remove(struct update *update, const char *path, bool is_disposable,
                   struct error *error) {
    const char *backup = is_disposable ? NULL : place_for_backup(update->report, path);
    if (backup != NULL && !folder_make(path_folder(backup), error)) {
        return false;
    }
    if ((backup == NULL ? unlink(path) : rename(path, backup)) != 0) {
        return fail_errno(error, "remove", path);
    }
    if (backup != NULL) {
        APPEND(update->report->backed_up, path);
    }
    update->report->removed++;
    remove_empty_parents(path);
    return true;
}
