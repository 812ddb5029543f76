// Folders: making, listing and removing them.
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include "base/error.h"

// Makes its parents too. An existing folder is fine.
bool folder_make(const char *path, struct error *error);

// The names in it, sorted; none if it cannot be read.
struct strings folder_names(const char *path);

// The paths of those that end in `suffix`, leaving out dot files.
struct strings folder_paths(const char *path, const char *suffix);

// Every file below it, relative to it and sorted. A link counts as a file.
struct strings folder_files(const char *path);

// Removes a file or a folder, whatever is in it, following no link.
void tree_remove(const char *path);

#endif
