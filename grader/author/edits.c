// A clone may be an author's. It is taken for a student's only where an exercise
// has been started in starter/ and its solution has been left alone.
#include "author/edits.h"

#include <unistd.h>

#include "author/manifest.h"
#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "check/cache.h"
#include "check/style.h"

enum {
    GIT_SECONDS = 10
};

static const char SHELF[] = "unedited";

// The files and folders that decide an exercise's verdict.
static struct strings grounds_of(const struct exercise *exercise) {
    struct strings grounds = STRINGS("course.ini", STYLE_FILE, "tests/harness");
    strings_add_all(&grounds, exercise_headers(exercise));
    strings_add_all(&grounds, exercise->given);
    strings_add_all(&grounds, exercise_test_files(exercise));
    strings_add_all(&grounds, STRINGS(exercise->folders[FOLDER_TESTS]));
    const struct strings parts = exercise->kind == EXERCISE_LESSON
                                     ? STRINGS("lesson.ini")
                                     : STRINGS("assignment.ini", "cases", "tests", "given");
    for (size_t i = 0; i < parts.count; i++) {
        APPEND(grounds, exercise_path(exercise, FOLDER_TEXT, parts.items[i]));
    }
    return grounds;
}

static bool is_under(const char *path, const char *place) {
    const char *rest = text_after(path, place);
    return rest != NULL && (rest[0] == '\0' || rest[0] == '/');
}

static struct strings paths_under(struct strings paths, struct strings places) {
    struct strings found = {0};
    for (size_t i = 0; i < paths.count; i++) {
        for (size_t j = 0; j < places.count; j++) {
            if (is_under(paths.items[i], places.items[j])) {
                APPEND(found, paths.items[i]);
                break;
            }
        }
    }
    return found;
}

// An editor that has only changed the line endings has changed nothing.
static bool is_as_shipped(const struct manifest *manifest, const char *path) {
    struct bytes contents;
    struct error absence;
    return file_read(path, &contents, &absence) &&
           (manifest_has(manifest, path, manifest_digest(contents)) ||
            manifest_has(manifest, path,
                         manifest_digest(text_bytes(text_replace(contents.data, "\r\n", "\n")))));
}

static struct edits edits_in_handout(struct work work) {
    struct manifest manifest;
    struct error damage;
    struct edits edits = {0};
    if (!manifest_read(MANIFEST_FILE, &manifest, &damage)) {
        return edits;
    }
    struct strings grounds = {0};
    for (size_t i = 0; i < work.count; i++) {
        strings_add_all(&grounds, grounds_of(work.items[i].exercise));
    }
    const struct strings paths = paths_under(manifest_paths(&manifest), grounds);
    for (size_t i = 0; i < paths.count; i++) {
        if (!is_as_shipped(&manifest, paths.items[i])) {
            APPEND(edits.paths, paths.items[i]);
        }
    }
    return edits;
}

// The lines that git prints; none if it fails, or is not installed.
static struct strings ask_git(struct strings question) {
    struct command command = {.words = STRINGS("git", "-c", "core.quotePath=false"),
                              .wall_seconds = GIT_SECONDS};
    strings_add_all(&command.words, question);
    struct ending ending;
    struct error ignored;
    const bool has_worked = process_run(&command, &ending, &ignored) && ending.status == 0;
    return text_split(has_worked ? ending.output : "", "\n");
}

// An author's commits are the course. A student's hold their work, which an
// author's never do, and then the originals are those that they cloned.
static const char *commit_with_originals(struct strings starters) {
    const struct strings bases = ask_git(STRINGS("merge-base", "HEAD", "@{upstream}"));
    if (bases.count == 0) {
        return "HEAD";
    }
    const struct strings committed =
        ask_git(STRINGS("diff", "--name-only", bases.items[0], "HEAD"));
    return paths_under(committed, starters).count > 0 ? bases.items[0] : "HEAD";
}

static struct strings changes_since(const char *commit) {
    const struct strings lines =
        ask_git(STRINGS("diff", "--numstat", "--ignore-cr-at-eol", "--no-renames",
                        "--diff-filter=MDT", commit, "--"));
    struct strings paths = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const struct strings columns = text_split(lines.items[i], "\t");
        if (!text_starts(lines.items[i], "0\t0\t")) { // no line added, and none removed
            APPEND(paths, columns.items[columns.count - 1]);
        }
    }
    return paths;
}

static const char *state_of(struct strings grounds) {
    struct digest digest = digest_begin(SHELF);
    for (size_t i = 0; i < grounds.count; i++) {
        const struct strings names = folder_files(grounds.items[i]);
        digest_add_file_identity(&digest, grounds.items[i]);
        for (size_t j = 0; j < names.count; j++) {
            digest_add_file_identity(&digest, path_join(grounds.items[i], names.items[j]));
        }
    }
    return digest_end(&digest);
}

// Git is asked again only when one of the files has been touched.
static struct edits edits_in_clone(struct work work) {
    struct exercises started = {0};
    struct strings starters = {0};
    struct strings grounds = {0};
    for (size_t i = 0; i < work.count; i++) {
        const struct exercise *exercise = work.items[i].exercise;
        if (answer_is_started(work.items[i])) {
            APPEND(started, exercise);
            APPEND(starters, exercise->folders[FOLDER_STARTER]);
            strings_add_all(&grounds, grounds_of(exercise));
        }
    }
    const char *key = state_of(grounds);
    if (started.count == 0 || cache_read(SHELF, key) != NULL) {
        return (struct edits){0};
    }
    struct edits edits = {.commit = commit_with_originals(starters)};
    const struct strings changed = changes_since(edits.commit);
    if (paths_under(changed, grounds).count == 0) {
        cache_write(SHELF, key, SHELF);
    }
    struct strings students = {0};
    for (size_t i = 0; i < started.count; i++) {
        if (paths_under(changed, STRINGS(started.items[i]->folders[FOLDER_SOLUTION])).count == 0) {
            strings_add_all(&students, grounds_of(started.items[i]));
        }
    }
    edits.paths = paths_under(changed, students);
    return edits;
}

struct edits edits_find(struct work work) {
    if (is_file(MANIFEST_FILE)) {
        return edits_in_handout(work);
    }
    return access(".git", F_OK) == 0 ? edits_in_clone(work) : (struct edits){0};
}
