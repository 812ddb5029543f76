// Writes zip files.
#ifndef REPORT_ZIP_H
#define REPORT_ZIP_H

#include "base/error.h"

struct zip_entry {
    const char *name;
    const char *path; // the file that holds its contents; a script is made executable
};

struct zip_entries {
    LIST(struct zip_entry);
};

// The zip appears whole or not at all.
bool zip_write(const char *path, struct zip_entries entries, struct error *error);

// All the files below a folder.
bool zip_folder(const char *path, const char *folder, struct error *error);

#endif
