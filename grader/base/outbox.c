#include "base/outbox.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/backup.h"
#include "base/display.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/inventory.h"
#include "base/pattern.h"

static const char DRAFT_PREFIX[] = ".draft-of-reports-";

// What releases that kept no inventory wrote beside results.json.
static const char UNLISTED_REPORTS[] =
    "^(feedback(/[^/]*\\.html|\\.zip)?|index\\.html|(grades|canvas-import|moodle-import)\\.csv)$";

struct delivery {
    struct outbox *outbox;
    const char *folder; // resolved
    struct strings fresh; // the draft's files
    struct inventory inventory;
    bool has_unlisted_reports;
    struct strings leaving; // of the folder's files
    bool any_stays;
};

static void sweep_drafts(const char *folder) {
    const struct strings names = folder_names(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *number = text_after(names.items[i], DRAFT_PREFIX);
        int owner = 0;
        if (number != NULL && text_to_int(number, 1, INT_MAX, &owner) &&
            (owner == getpid() || (kill(owner, 0) != 0 && errno == ESRCH))) {
            tree_remove(path_join(folder, names.items[i]));
        }
    }
}

// A rename cannot leave its file system.
static const char *place_for_draft(const char *folder) {
    struct stat own;
    struct stat parent;
    const bool fits_beside = stat(folder, &own) == 0 && stat(path_folder(folder), &parent) == 0 &&
                             own.st_dev == parent.st_dev && access(path_folder(folder), W_OK) == 0;
    return fits_beside ? path_folder(folder) : folder;
}

bool outbox_open(struct outbox *outbox, struct error *error) {
    if (!folder_make(outbox->folder, error)) {
        return false;
    }
    const char *place = place_for_draft(path_resolve(outbox->folder));
    sweep_drafts(place);
    // A draft that a killed run leaves is personal data too: closed to others, and to git.
    const char *shell = path_join(place, format("%s%d", DRAFT_PREFIX, getpid()));
    outbox->draft = path_join(shell, "reports");
    if (mkdir(shell, S_IRWXU) != 0) {
        return fail_errno(error, "write into", outbox->folder);
    }
    const bool is_open = file_write_text(path_join(shell, ".gitignore"), "*\n", error) &&
                         folder_make(outbox->draft, error);
    if (!is_open) {
        outbox_close(outbox);
    }
    return is_open;
}

void outbox_close(const struct outbox *outbox) {
    tree_remove(path_folder(outbox->draft));
}

static bool lies_under(const char *path, const char *folder) {
    const char *rest = text_after(path, folder);
    return rest != NULL && (rest[0] == '\0' || rest[0] == '/');
}

// Whether any of the paths is this one, or is in it, or holds it.
static bool meets(struct strings paths, const char *path) {
    for (size_t i = 0; i < paths.count; i++) {
        if (lies_under(paths.items[i], path) || lies_under(path, paths.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_input(const struct outbox *outbox, const char *path) {
    for (size_t i = 0; i < outbox->inputs.count; i++) {
        const char *input = path_resolve(outbox->inputs.items[i]);
        if (input != NULL && text_equal(input, path)) {
            return true;
        }
    }
    return false;
}

static bool may_be_unlisted_report(const struct delivery *delivery, const char *path) {
    return delivery->has_unlisted_reports && pattern_match(UNLISTED_REPORTS, path, NULL);
}

static bool replaces_last_run(const struct delivery *delivery) {
    const char *last = delivery->inventory.subject;
    const char *fleeting = delivery->outbox->fleeting_subject;
    return last != NULL && (text_equal(last, printable(delivery->outbox->subject)) ||
                            (fleeting != NULL && text_equal(last, printable(fleeting))));
}

// Decides what becomes of one of the folder's files, or of all in one of its folders.
static void sort_out(struct delivery *delivery, const char *path) {
    const char *whole = path_join(delivery->folder, path);
    const bool is_in_the_way = meets(delivery->fresh, path);
    const bool was_read = is_input(delivery->outbox, whole);
    struct stat facts;
    if (!is_in_the_way && (was_read || !(meets(delivery->inventory.paths, path) ||
                                         may_be_unlisted_report(delivery, path)))) {
        delivery->any_stays = true;
    } else if (lstat(whole, &facts) == 0 && S_ISDIR(facts.st_mode)) {
        const struct strings names = folder_names(whole);
        for (size_t i = 0; i < names.count; i++) {
            sort_out(delivery, path_join(path, names.items[i]));
        }
    } else {
        const bool is_outdated =
            !was_read && replaces_last_run(delivery) &&
            inventory_standing(&delivery->inventory, delivery->folder, path) == STANDING_AS_WRITTEN;
        APPEND(delivery->leaving, path);
        if (!is_outdated &&
            !(delivery->inventory.subject != NULL && text_equal(path, INVENTORY_FILE))) {
            APPEND(delivery->outbox->saved, path);
        }
    }
}

static bool back_up(const char *from, const char *to, struct error *error) {
    char target[PATH_MAX] = "";
    if (readlink(from, target, sizeof target - 1) < 0) {
        return file_copy(from, to, error);
    }
    return folder_make(path_folder(to), error) &&
           (symlink(target, to) == 0 || fail_errno(error, "write", to));
}

static bool swap_whole(const struct delivery *delivery) {
    const char *draft = delivery->outbox->draft;
    struct stat facts;
    return !delivery->any_stays && stat(delivery->folder, &facts) == 0 &&
           chown(draft, facts.st_uid, facts.st_gid) == 0 && chmod(draft, facts.st_mode) == 0 &&
           renameat2(AT_FDCWD, draft, AT_FDCWD, delivery->folder, RENAME_EXCHANGE) == 0;
}

static bool replace_each(const struct delivery *delivery, struct error *error) {
    for (size_t i = 0; i < delivery->leaving.count; i++) {
        const char *path = delivery->leaving.items[i];
        if (!strings_have(delivery->fresh, path)) {
            unlink(path_join(delivery->folder, path));
        }
    }
    for (size_t i = 0; i < delivery->fresh.count; i++) {
        const char *to = path_join(delivery->folder, delivery->fresh.items[i]);
        struct stat facts;
        if (lstat(to, &facts) == 0 && S_ISDIR(facts.st_mode)) {
            tree_remove(to); // its files have gone into the backup
        }
        if (!folder_make(path_folder(to), error)) {
            return false;
        }
        if (rename(path_join(delivery->outbox->draft, delivery->fresh.items[i]), to) != 0) {
            return fail_errno(error, "write", to);
        }
    }
    return true;
}

bool outbox_deliver(struct outbox *outbox, struct error *error) {
    if (!folder_make(outbox->folder, error) ||
        !inventory_write(outbox->draft, outbox->subject, error)) {
        return false;
    }
    struct delivery delivery = {.outbox = outbox,
                                .folder = path_resolve(outbox->folder),
                                .fresh = folder_files(outbox->draft),
                                .inventory = inventory_read(outbox->folder)};
    delivery.has_unlisted_reports =
        delivery.inventory.subject == NULL && is_file(path_join(outbox->folder, "results.json"));
    const struct strings names = folder_names(delivery.folder);
    for (size_t i = 0; i < names.count; i++) {
        sort_out(&delivery, names.items[i]);
    }
    outbox->backup = outbox->saved.count == 0
                         ? NULL
                         : path_join(backup_new_folder(), path_name(delivery.folder));
    for (size_t i = 0; i < outbox->saved.count; i++) {
        const char *path = outbox->saved.items[i];
        if (!back_up(path_join(delivery.folder, path), path_join(outbox->backup, path), error)) {
            return false;
        }
    }
    return swap_whole(&delivery) || replace_each(&delivery, error);
}
