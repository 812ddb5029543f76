// Files for a function to read, and files that it wrote. Each test starts in
// an empty folder of its own.
#ifndef HARNESS_FILES_H
#define HARNESS_FILES_H

void write_file(const char *name, const char *contents);

// NULL if there is no such file.
const char *read_file(const char *name);

#endif
