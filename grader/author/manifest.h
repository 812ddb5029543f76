// A handout's manifest: every file that it came with, and a digest of each. From
// it `make update` tells what a student has changed, and what has been withdrawn.
// docs/formats.md describes the file.
#ifndef AUTHOR_MANIFEST_H
#define AUTHOR_MANIFEST_H

#include "base/error.h"

#define MANIFEST_FILE "handout.manifest"

struct shipped_file {
    const char *path;
    const char *digest;
};

struct manifest {
    LIST(struct shipped_file) files;
    // Every exercise of the instructor's course, in this handout or not. Each is
    // a digest of its folder's path, since next month's names may be a secret.
    struct strings exercises;
};

const char *manifest_digest(struct bytes contents);

// `name` is for the message.
bool manifest_parse(const char *text, const char *name, struct manifest *manifest,
                    struct error *error);
bool manifest_read(const char *path, struct manifest *manifest, struct error *error);
bool manifest_write(const char *path, const struct manifest *manifest, struct error *error);

// Gives a finished handout, made from the course in the working folder, its manifest.
bool manifest_seal_handout(const char *folder, struct error *error);

// A digest that it has for the file, or NULL if it does not list it.
const char *manifest_find(const struct manifest *manifest, const char *path);
bool manifest_has(const struct manifest *manifest, const char *path, const char *digest);
bool manifest_has_exercise(const struct manifest *manifest, const char *folder);
struct strings manifest_paths(const struct manifest *manifest);

// Adds the files of `more` that it lacks. A path may then have several digests.
void manifest_merge(struct manifest *manifest, const struct manifest *more);

// The lessons' folders in the working folder, in order, and then the assignments'.
struct strings exercise_folders_here(void);

#endif
