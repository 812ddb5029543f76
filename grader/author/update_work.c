// The part of an update that is in starter/. There a file is either a skeleton
// that the student has not touched, which is the course's to change, or it is work.
#include <stdio.h>
#include <string.h>

#include "author/update_steps.h"
#include "base/file.h"
#include "base/folder.h"

static const char STARTER[] = "starter";

// What lessons/ holds as the skeleton of this file, or NULL.
static const char *pristine_text(const char *path) {
    struct error absence;
    const char *owner = owning_exercise(path);
    const bool is_its_source =
        owner != NULL && text_ends(owner, format("-%s", text_replace(path_stem(path), "_", "-")));
    return is_its_source ? file_read_text(path_join(owner, "skeleton.txt"), &absence) : NULL;
}

// An editor may have changed the line ends, so the text is compared too.
static bool is_skeleton(const struct update *update, const char *path) {
    if (update_is_as_shipped(update, path)) {
        return true;
    }
    struct error ignored;
    const char *text = file_read_text(path, &ignored);
    const char *pristine = pristine_text(path);
    return text != NULL &&
           (manifest_has(&update->shipped, path, manifest_digest(text_bytes(text))) ||
            (pristine != NULL && text_equal(text, pristine)));
}

// Where the file belongs now, or NULL if its lesson has not been renumbered.
static const char *renumbered(const struct update *update, const char *path) {
    const char *owner = owning_exercise(path);
    const char *successor = owner == NULL ? NULL : update_successor(update, owner);
    if (successor == NULL || text_equal(successor, owner)) {
        return NULL;
    }
    return format("%s/%s%s", STARTER, path_name(successor),
                  text_after(path, path_join(STARTER, path_name(owner))));
}

static void note_move(struct update_report *report, const char *from, const char *to) {
    const struct moved_folder move = {path_join(STARTER, path_name(owning_exercise(from))),
                                      path_join(STARTER, path_name(owning_exercise(to)))};
    const size_t count = report->moved.count;
    if (count == 0 || !text_equal(report->moved.items[count - 1].from, move.from)) {
        APPEND(report->moved, move);
    }
}

static bool move_work(struct update *update, const char *from, const char *to,
                      struct error *error) {
    if (is_file(to) && !is_skeleton(update, to)) {
        return update_remove(update, from, false, error); // there is work in both places
    }
    if (!folder_make(path_folder(to), error)) {
        return false;
    }
    if (rename(from, to) != 0) {
        return fail_errno(error, "move", from);
    }
    note_move(update->report, from, to);
    remove_empty_parents(from);
    return true;
}

static bool move_or_withdraw(struct update *update, const char *path, struct error *error) {
    if (strings_have(update->arriving, path) || update_keeps(update, path)) {
        return true;
    }
    if (is_skeleton(update, path)) {
        return update_remove(update, path, true, error);
    }
    const char *destination = renumbered(update, path);
    return destination == NULL || move_work(update, path, destination, error);
}

static bool has_skeleton_changed(const struct update *update, const char *path) {
    const char *digest = manifest_find(&update->incoming, path);
    bool had_one = false;
    for (size_t i = 0; i < update->installed.files.count && digest != NULL; i++) {
        const struct shipped_file *file = &update->installed.files.items[i];
        if (text_equal(file->digest, digest)) {
            return false;
        }
        had_one = had_one || text_equal(path_name(file->path), path_name(path));
    }
    return had_one;
}

static bool bring_skeleton(struct update *update, const char *path, struct error *error) {
    if (!is_file(path) || is_skeleton(update, path)) {
        return update_write(update, path, true, error);
    }
    if (has_skeleton_changed(update, path)) {
        APPEND(update->report->outdated, path);
    }
    return true;
}

bool update_work(struct update *update, struct error *error) {
    const struct strings names = folder_files(STARTER);
    for (size_t i = 0; i < names.count; i++) {
        if (!move_or_withdraw(update, path_join(STARTER, names.items[i]), error)) {
            return false;
        }
    }
    for (size_t i = 0; i < update->arriving.count && update->from != NULL; i++) {
        const char *path = update->arriving.items[i];
        if (text_starts(path, "starter/") && !bring_skeleton(update, path, error)) {
            return false;
        }
    }
    return true;
}
