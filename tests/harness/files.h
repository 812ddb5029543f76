// Files for a function to read, and files that it wrote. Each test starts in
// an empty folder of its own.
#ifndef HARNESS_FILES_H
#define HARNESS_FILES_H

#include <stdbool.h>

void write_file(const char *name, const char *contents);

// NULL if there is no such file.
const char *read_file(const char *name);

// False on a system where a folder cannot get in a file's way, as in a browser.
// Leave the case out there.
bool make_test_folder(const char *name);

// The names of all that is in the test's folder, ending in NULL.
const char *const *test_file_names(void);

#endif
