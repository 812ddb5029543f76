#include "base/digest.h"

#include <nettle/base16.h>
#include <sys/stat.h>

#include "base/file.h"

enum {
    KEY_BYTES = 20
};

struct digest digest_begin(const char *purpose) {
    struct digest digest;
    sha256_init(&digest.state);
    digest_add(&digest, purpose);
    return digest;
}

void digest_add_bytes(struct digest *digest, struct bytes bytes) {
    // The size keeps "ab", "c" apart from "a", "bc".
    sha256_update(&digest->state, sizeof bytes.size, (const uint8_t *)&bytes.size);
    sha256_update(&digest->state, bytes.size, (const uint8_t *)bytes.data);
}

void digest_add(struct digest *digest, const char *text) {
    digest_add_bytes(digest, text_bytes(text));
}

void digest_add_all(struct digest *digest, struct strings texts) {
    digest_add(digest, format("%zu", texts.count));
    for (size_t i = 0; i < texts.count; i++) {
        digest_add(digest, texts.items[i]);
    }
}

void digest_add_files(struct digest *digest, struct strings paths) {
    digest_add_all(digest, paths);
    for (size_t i = 0; i < paths.count; i++) {
        const struct region region = region_open();
        struct bytes contents;
        struct error absence;
        const bool was_read = file_read(paths.items[i], &contents, &absence);
        digest_add_bytes(digest, was_read ? contents : text_bytes(absence.message));
        region_release(region);
    }
}

void digest_add_file_identity(struct digest *digest, const char *path) {
    struct stat facts = {0};
    stat(path, &facts);
    digest_add(digest, format("%s %ld %ld.%ld %lu", path, facts.st_size, facts.st_mtim.tv_sec,
                              facts.st_mtim.tv_nsec, facts.st_ino));
}

const char *digest_end(struct digest *digest) {
    uint8_t sum[KEY_BYTES];
    sha256_digest(&digest->state, sizeof sum, sum);
    char *hexadecimal = allocate(BASE16_ENCODE_LENGTH(sizeof sum) + 1);
    base16_encode_update(hexadecimal, sizeof sum, sum);
    return hexadecimal;
}
