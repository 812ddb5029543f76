// The file is lines of words, not JSON, because grader/build.mk reads it too.
#include "author/manifest.h"

#include <limits.h>
#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"

enum {
    MANIFEST_FORMAT = 1
};

// Without its last line, a manifest that was cut short would seem to withdraw files.
static const char LAST_LINE[] = "end";

const char *manifest_digest(struct bytes contents) {
    struct digest digest = digest_begin("handout");
    digest_add_bytes(&digest, contents);
    return digest_end(&digest);
}

// A line of another kind is passed over, so that later handouts may add some.
static void parse_line(const char *line, struct manifest *manifest) {
    const char *file = text_after(line, "file ");
    const char *exercise = text_after(line, "exercise ");
    const char *space = file == NULL ? NULL : strchr(file, ' ');
    if (space != NULL) {
        APPEND(manifest->files,
               (struct shipped_file){space + 1, text_copy(file, (size_t)(space - file))});
    } else if (exercise != NULL) {
        APPEND(manifest->exercises, exercise);
    }
}

bool manifest_parse(const char *text, const char *name, struct manifest *manifest,
                    struct error *error) {
    *manifest = (struct manifest){0};
    const struct strings lines = text_split(text, "\r\n");
    const char *number = lines.count == 0 ? NULL : text_after(lines.items[0], "format ");
    int version = 0;
    if (number != NULL && text_to_int(number, 1, INT_MAX, &version) && version > MANIFEST_FORMAT) {
        return fail(error,
                    "%s has format %d, which is too new for this copy of the course. Work in "
                    "the new handout instead: copy your files from starter/ into it.",
                    name, version);
    }
    if (version == 0 || !text_equal(lines.items[lines.count - 1], LAST_LINE)) {
        return fail(error, "%s is damaged. Download and unpack the handout again.", name);
    }
    for (size_t i = 1; i < lines.count; i++) {
        parse_line(lines.items[i], manifest);
    }
    return true;
}

bool manifest_read(const char *path, struct manifest *manifest, struct error *error) {
    *manifest = (struct manifest){0};
    struct bytes contents; // not decoded, since a path may be any bytes
    return file_read(path, &contents, error) &&
           manifest_parse(contents.data, path, manifest, error);
}

bool manifest_write(const char *path, const struct manifest *manifest, struct error *error) {
    struct buffer text = {0};
    buffer_printf(&text, "format %d\n", MANIFEST_FORMAT);
    for (size_t i = 0; i < manifest->exercises.count; i++) {
        buffer_printf(&text, "exercise %s\n", manifest->exercises.items[i]);
    }
    for (size_t i = 0; i < manifest->files.count; i++) {
        const struct shipped_file *file = &manifest->files.items[i];
        buffer_printf(&text, "file %s %s\n", file->digest, file->path);
    }
    buffer_printf(&text, "%s\n", LAST_LINE);
    return file_write(path, buffer_bytes(&text), error);
}

struct strings exercise_folders_here(void) {
    struct strings paths = folder_paths("lessons", "");
    strings_add_all(&paths, folder_paths("assignments", ""));
    struct strings folders = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (is_folder(paths.items[i])) {
            APPEND(folders, paths.items[i]);
        }
    }
    return folders;
}

bool manifest_seal_handout(const char *folder, struct error *error) {
    struct manifest manifest = {0};
    const struct strings exercises = exercise_folders_here();
    for (size_t i = 0; i < exercises.count; i++) {
        APPEND(manifest.exercises, manifest_digest(text_bytes(exercises.items[i])));
    }
    const struct strings names = folder_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (text_starts(name, ".git/") || text_equal(name, ".git") ||
            text_equal(name, MANIFEST_FILE)) {
            continue;
        }
        struct bytes contents;
        if (!file_read(path_join(folder, name), &contents, error)) {
            return false;
        }
        APPEND(manifest.files, (struct shipped_file){name, manifest_digest(contents)});
    }
    return manifest_write(path_join(folder, MANIFEST_FILE), &manifest, error);
}

const char *manifest_find(const struct manifest *manifest, const char *path) {
    for (size_t i = 0; i < manifest->files.count; i++) {
        if (text_equal(manifest->files.items[i].path, path)) {
            return manifest->files.items[i].digest;
        }
    }
    return NULL;
}

bool manifest_has(const struct manifest *manifest, const char *path, const char *digest) {
    for (size_t i = 0; i < manifest->files.count; i++) {
        const struct shipped_file *file = &manifest->files.items[i];
        if (text_equal(file->digest, digest) && text_equal(file->path, path)) {
            return true;
        }
    }
    return false;
}

bool manifest_has_exercise(const struct manifest *manifest, const char *folder) {
    return strings_have(manifest->exercises, manifest_digest(text_bytes(folder)));
}

struct strings manifest_paths(const struct manifest *manifest) {
    struct strings paths = {0};
    for (size_t i = 0; i < manifest->files.count; i++) {
        APPEND(paths, manifest->files.items[i].path);
    }
    return paths;
}

void manifest_merge(struct manifest *manifest, const struct manifest *more) {
    for (size_t i = 0; i < more->files.count; i++) {
        const struct shipped_file file = more->files.items[i];
        if (!manifest_has(manifest, file.path, file.digest)) {
            APPEND(manifest->files, file);
        }
    }
}
