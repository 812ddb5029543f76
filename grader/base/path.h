// Paths: their parts, and what they lead to.
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/text.h"

const char *path_join(const char *folder, const char *name);
const char *path_name(const char *path); // the last part
const char *path_folder(const char *path); // all but the last part, or "."
const char *path_stem(const char *path); // the name without its last extension

// With links and dots resolved; NULL if it does not exist.
const char *path_resolve(const char *path);

// Whether `path` is `folder` or lies in it. Both must be resolved.
bool path_is_within(const char *path, const char *folder);

bool is_file(const char *path);
bool is_folder(const char *path);

#endif
