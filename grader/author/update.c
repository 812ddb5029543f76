// Looks the new handout over, and then takes the steps of an update in order.
#include "author/update.h"

#include <unistd.h>

#include "author/update_steps.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"
#include "course/course.h"

// Half of an update may not even compile. So while one is under way, this folder
// holds the program that can finish it, which the Makefile then runs.
static const char UNDER_WAY[] = ".updating";
static const char FINISHER[] = ".updating/course";
static const char SHIPPED_SO_FAR[] = ".updating/shipped";

static const char ONLY_IN_THE_WHOLE_COURSE[] = "grader/author/editions";
static const char NOT_COURSE[] =
    "^(\\.git|\\.cache|\\.updating|build|reports|backups)(/|$)|\\.save$|"
    "^(submission\\.zip|compile_commands\\.json|handout\\.manifest)$";
static const char VITAL[] = "^(Makefile$|grader/|scripts/|tests/harness/)";
static const char DRAFT[] = "^\\.draft-[0-9]+$";
static const char UNKNOWN_DIGEST[] = "unknown";

bool update_is_unfinished(void) {
    return is_file(FINISHER);
}

// An instructor may have added a file by hand, so the folder itself says what arrives.
static bool list_arriving(struct update *update, struct error *error) {
    const struct strings names = folder_files(update->from);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = path_join(update->from, names.items[i]);
        if (pattern_match(NOT_COURSE, names.items[i], NULL) || !is_file(path)) {
            continue;
        }
        if (access(path, R_OK) != 0) {
            return fail_errno(error, "read", path);
        }
        APPEND(update->arriving, names.items[i]);
    }
    return true;
}

static bool check_is_whole(const struct update *update, struct error *error) {
    struct strings expected = STRINGS("Makefile");
    strings_add_all(&expected, manifest_paths(&update->incoming));
    for (size_t i = 0; i < expected.count; i++) {
        const char *path = expected.items[i];
        if (pattern_match(VITAL, path, NULL) && !strings_have(update->arriving, path)) {
            return fail(error, "%s is missing. Download and unpack the handout again.",
                        path_join(update->from, path));
        }
    }
    return true;
}

static bool read_handout(struct update *update, struct error *error) {
    const char *from = update->from;
    if (text_equal(path_resolve(from), path_resolve("."))) {
        return fail(error, "FROM= must be the new handout's folder, and not this one.");
    }
    if (is_folder(ONLY_IN_THE_WHOLE_COURSE) && !is_file(MANIFEST_FILE) &&
        !is_folder(path_join(from, ONLY_IN_THE_WHOLE_COURSE))) {
        return fail(error,
                    "This is the whole course, with its solutions, and %s is a handout. To work "
                    "in the handout, copy your files from starter/ into it.",
                    from);
    }
    update->has_incoming = is_file(path_join(from, MANIFEST_FILE));
    return (!update->has_incoming ||
            manifest_read(path_join(from, MANIFEST_FILE), &update->incoming, error)) &&
           list_arriving(update, error) && check_is_whole(update, error);
}

// The whole course makes its skeletons from solutions that are about to be replaced.
static void remember_skeletons(struct update *update) {
    struct course course;
    struct error ignored;
    const bool is_readable = course_read(&course, &ignored);
    for (size_t i = 0; is_readable && i < course.lessons.count; i++) {
        const char *skeleton = exercise_skeleton(course.lessons.items[i], &ignored);
        if (skeleton != NULL) {
            APPEND(update->shipped.files,
                   (struct shipped_file){exercise_starter_path(course.lessons.items[i]),
                                         manifest_digest(text_bytes(skeleton))});
        }
    }
}

// An attempt that was killed may have left the draft of a file.
static void remove_drafts(const struct update *update) {
    struct strings folders = {0};
    for (size_t i = 0; i < update->arriving.count; i++) {
        strings_add_once(&folders, path_folder(update->arriving.items[i]));
    }
    for (size_t i = 0; i < folders.count; i++) {
        const struct strings names = folder_names(folders.items[i]);
        for (size_t j = 0; j < names.count; j++) {
            if (pattern_match(DRAFT, names.items[j], NULL)) {
                unlink(path_join(folders.items[i], names.items[j]));
            }
        }
    }
}

// The next attempt may be from yet another handout, and must not take this one's
// files for the student's.
static bool begin(struct update *update, struct error *error) {
    struct error absence;
    manifest_read(SHIPPED_SO_FAR, &update->shipped, &absence);
    update->has_installed = manifest_read(MANIFEST_FILE, &update->installed, &absence);
    if (update_is_unfinished()) {
        remove_drafts(update);
    } else if (!update->has_installed) {
        remember_skeletons(update);
    }
    manifest_merge(&update->shipped, &update->installed);
    manifest_merge(&update->shipped, &update->incoming);
    return manifest_write(SHIPPED_SO_FAR, &update->shipped, error) &&
           file_copy("/proc/self/exe", FINISHER, error);
}

static bool remove_stale(struct update *update, bool in_grader, struct error *error) {
    const struct strings stale = update_stale_files(update);
    for (size_t i = 0; i < stale.count; i++) {
        const char *path = stale.items[i];
        if (text_starts(path, "grader/") == in_grader &&
            !update_remove(update, path, update_is_as_shipped(update, path), error)) {
            return false;
        }
    }
    return true;
}

static bool write_arriving(struct update *update, struct error *error) {
    for (size_t i = 0; i < update->arriving.count && update->from != NULL; i++) {
        const char *path = update->arriving.items[i];
        if (!text_starts(path, "starter/") &&
            !update_write(update, path, update_is_as_shipped(update, path), error)) {
            return false;
        }
    }
    return true;
}

// The handout's manifest, and the files of the exercises that stay beside it.
static bool write_manifest(const struct update *update, struct error *error) {
    if (!update->has_incoming) {
        unlink(MANIFEST_FILE);
        return true;
    }
    struct manifest manifest = update->incoming;
    for (size_t i = 0; i < update->shipped.files.count; i++) {
        if (update_keeps(update, update->shipped.files.items[i].path)) {
            APPEND(manifest.files, update->shipped.files.items[i]);
        }
    }
    for (size_t i = 0; i < update->kept.count && !update->has_installed; i++) {
        const char *tests = path_join("tests", path_name(update->kept.items[i]));
        const struct strings paths = folder_paths(tests, "");
        for (size_t j = 0; j < paths.count; j++) {
            APPEND(manifest.files, (struct shipped_file){paths.items[j], UNKNOWN_DIGEST});
        }
    }
    return manifest_write(MANIFEST_FILE, &manifest, error);
}

// The work comes first, while the old skeletons are there to compare it with. The
// grader's stale sources go last, since they are what tells update_settle to act.
static bool take_steps(struct update *update, struct error *error) {
    update_choose_kept(update);
    return update_work(update, error) && remove_stale(update, false, error) &&
           write_arriving(update, error) && write_manifest(update, error) &&
           remove_stale(update, true, error);
}

bool update_from(const char *folder, struct update_report *report, struct error *error) {
    struct update update = {.from = folder, .report = report};
    if (!read_handout(&update, error) || !begin(&update, error) || !take_steps(&update, error)) {
        return false;
    }
    tree_remove(UNDER_WAY);
    return true;
}

// Students add files of their own to a handout, but not to the grader.
static bool has_unlisted_sources(const struct manifest *manifest) {
    const struct strings folders = folder_paths("grader", "");
    for (size_t i = 0; i < folders.count; i++) {
        const struct strings sources = folder_paths(folders.items[i], ".c");
        for (size_t j = 0; j < sources.count; j++) {
            if (manifest_find(manifest, sources.items[j]) == NULL) {
                return true;
            }
        }
    }
    return false;
}

bool update_settle(struct update_report *report, struct error *error) {
    struct update update = {.has_incoming = true, .report = report};
    struct error absence;
    if (!manifest_read(MANIFEST_FILE, &update.incoming, &absence) ||
        is_folder(ONLY_IN_THE_WHOLE_COURSE) || !has_unlisted_sources(&update.incoming)) {
        return true;
    }
    update.arriving = manifest_paths(&update.incoming);
    update.shipped = update.incoming;
    return take_steps(&update, error);
}
