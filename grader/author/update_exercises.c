// Decides what stays in an update. An exercise that the new handout lacks has not
// always been withdrawn: a handout may hold only this month's lessons.
#include <string.h>

#include "author/update_steps.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"

enum {
    NUMBER_LENGTH = sizeof "23-" - 1
};

static const char LESSONS[] = "lessons/";
static const char *const NEVER_STALE[] = {"starter", ".git", "build", "backups", "reports", NULL};

const char *owning_exercise(const char *path) {
    struct strings parts;
    if (pattern_match("^(lessons|tests|solutions|starter)/([0-9]{2}-[^/]+)/", path, &parts)) {
        return path_join("lessons", parts.items[2]);
    }
    if (pattern_match("^(assignments|starter)/([^/]+)/", path, &parts)) {
        return path_join("assignments", parts.items[2]);
    }
    return NULL;
}

static bool any_is_in(struct strings paths, const char *folder) {
    const char *prefix = format("%s/", folder);
    for (size_t i = 0; i < paths.count; i++) {
        if (text_starts(paths.items[i], prefix)) {
            return true;
        }
    }
    return false;
}

static bool has_same_slug(const char *name, const char *other) {
    return strlen(name) > NUMBER_LENGTH && strlen(other) > NUMBER_LENGTH &&
           text_equal(name + NUMBER_LENGTH, other + NUMBER_LENGTH);
}

static bool has_same_number(const char *name, const char *other) {
    return strncmp(name, other, NUMBER_LENGTH) == 0;
}

static const char *arriving_lesson(const struct update *update, const char *folder,
                                   bool (*is_like)(const char *name, const char *other)) {
    for (size_t i = 0; i < update->arriving.count && text_starts(folder, LESSONS); i++) {
        const char *path = update->arriving.items[i];
        if (text_starts(path, LESSONS) && text_ends(path, "/lesson.ini") &&
            is_like(path_name(folder), path_name(path_folder(path)))) {
            return path_folder(path);
        }
    }
    return NULL;
}

const char *update_successor(const struct update *update, const char *lesson_folder) {
    return arriving_lesson(update, lesson_folder, has_same_slug);
}

// Every lesson that a handout brings has its skeleton beside it.
static bool was_made_here(const struct update *update, const char *folder) {
    return !any_is_in(manifest_paths(&update->shipped), folder) &&
           !is_file(path_join(folder, "skeleton.txt"));
}

static bool fits_beside_the_arriving(const struct update *update, const char *lesson_folder) {
    return is_file(path_join(lesson_folder, "lesson.ini")) &&
           update_successor(update, lesson_folder) == NULL &&
           arriving_lesson(update, lesson_folder, has_same_number) == NULL;
}

void update_choose_kept(struct update *update) {
    const struct strings folders = exercise_folders_here();
    bool has_lost_a_lesson = false; // which any later lesson might use
    for (size_t i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        if (any_is_in(update->arriving, folder)) {
            continue;
        }
        const bool is_lesson = text_starts(folder, LESSONS);
        const bool is_in_course =
            !update->has_incoming || manifest_has_exercise(&update->incoming, folder);
        const bool is_wanted =
            was_made_here(update, folder) || (is_in_course && !(is_lesson && has_lost_a_lesson));
        if (is_wanted && (!is_lesson || fits_beside_the_arriving(update, folder))) {
            APPEND(update->kept, folder);
        } else if (is_lesson) {
            has_lost_a_lesson = true;
        }
    }
}

bool update_keeps(const struct update *update, const char *path) {
    const char *owner = owning_exercise(path);
    return owner != NULL && strings_have(update->kept, owner);
}

// With no list of what this copy was given, go by the folder: in these, a file that
// the handout lacks would be compiled or read with the rest.
static bool is_in_a_swept_folder(const struct update *update, const char *path) {
    if (text_starts(path, "grader/") || text_starts(path, "tests/harness/")) {
        return true;
    }
    const bool is_in_a_game =
        text_starts(path, "games/") && any_is_in(update->arriving, path_folder(path));
    // An instructor who updates the whole course has added tests of their own.
    return update->has_incoming && (is_in_a_game || owning_exercise(path) != NULL);
}

static bool is_stale(const struct update *update, const char *path) {
    if (strings_have(update->arriving, path) || update_keeps(update, path)) {
        return false;
    }
    const char *owner = owning_exercise(path);
    return manifest_find(&update->shipped, path) != NULL ||
           (owner != NULL && !any_is_in(update->arriving, owner)) ||
           (!update->has_installed && is_in_a_swept_folder(update, path));
}

// Only paths that were found here are returned, so no manifest can name one outside.
struct strings update_stale_files(const struct update *update) {
    struct strings stale = {0};
    const struct strings tops = folder_names(".");
    for (size_t i = 0; i < tops.count; i++) {
        const char *top = tops.items[i];
        if (strings_have(strings_from(NEVER_STALE), top)) {
            continue;
        }
        const struct strings names = folder_files(top);
        for (size_t j = 0; j < names.count; j++) {
            if (is_stale(update, path_join(top, names.items[j]))) {
                APPEND(stale, path_join(top, names.items[j]));
            }
        }
        if (is_file(top) && is_stale(update, top)) {
            APPEND(stale, top);
        }
    }
    return stale;
}
