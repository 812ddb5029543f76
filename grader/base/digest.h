// Cache keys: a SHA-256 over everything that a result depends on.
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <nettle/sha2.h>

#include "base/text.h"

struct digest {
    struct sha256_ctx state;
};

struct digest digest_begin(const char *purpose);
void digest_add_bytes(struct digest *digest, struct bytes bytes);
void digest_add(struct digest *digest, const char *text);
void digest_add_all(struct digest *digest, struct strings texts);

// Each file's path and contents, or the fact that it is absent.
void digest_add_files(struct digest *digest, struct strings paths);

// Size, time and inode only: for installed files that are too large to read.
void digest_add_file_identity(struct digest *digest, const char *path);

// In hexadecimal.
const char *digest_end(struct digest *digest);

#endif
