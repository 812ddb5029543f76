// Whole files: reading, writing and copying them.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/error.h"
#include "base/path.h"

enum {
    MEGABYTE = 1024 * 1024
};

bool file_read(const char *path, struct bytes *contents, struct error *error);

// As decode_text leaves it; NULL on failure.
const char *file_read_text(const char *path, struct error *error);

// For a file that untrusted code could have replaced: no link is followed, no
// pipe is waited for, and only the first `limit` bytes are read.
bool file_read_untrusted(const char *path, size_t limit, struct bytes *contents);

// The same for the last `limit` bytes, less any zeros at their start; "" on failure.
const char *file_tail_untrusted(const char *path, size_t limit);

// Up to `limit` bytes from the start of an open file.
bool descriptor_read(int descriptor, size_t limit, struct bytes *contents);
bool descriptor_write(int descriptor, struct bytes contents);

// Makes missing folders. The file appears whole or not at all.
bool file_write(const char *path, struct bytes contents, struct error *error);
bool file_write_text(const char *path, const char *text, struct error *error);

// As file_write, keeping the permissions.
bool file_copy(const char *from, const char *to, struct error *error);

// Copies a file, or a folder with all the files in it.
bool tree_copy(const char *from, const char *to, struct error *error);

#endif
