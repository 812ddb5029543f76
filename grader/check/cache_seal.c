// A test program is megabytes long, and is wanted at every check. So a seal has
// two lines: a digest of the files' contents, and one of their sizes and times.
// The contents are read only if the second no longer fits, as after a copy.
#include "check/cache_seal.h"

#include <sys/stat.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"

static const char SEAL[] = ".seal";

typedef void file_describer(struct digest *digest, const char *path);

static void add_contents(struct digest *digest, const char *path) {
    const struct region region = region_open();
    struct bytes contents = text_bytes("");
    struct stat facts = {0};
    struct error error;
    const bool was_read = file_read(path, &contents, &error) && stat(path, &facts) == 0;
    digest_add(digest, format("%d %d", was_read, (facts.st_mode & S_IXUSR) != 0));
    digest_add_bytes(digest, contents);
    region_release(region);
}

// The system itself sets the time of the last change, whatever changes.
static void add_facts(struct digest *digest, const char *path) {
    struct stat facts = {0};
    stat(path, &facts);
    digest_add(digest, format("%ld %lu %ld.%ld", facts.st_size, facts.st_ino, facts.st_ctim.tv_sec,
                              facts.st_ctim.tv_nsec));
}

static const char *describe(const char *folder, file_describer *add) {
    struct digest digest = digest_begin("seal");
    const struct strings names = folder_files(folder);
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.') {
            digest_add(&digest, names.items[i]);
            add(&digest, path_join(folder, names.items[i]));
        }
    }
    return digest_end(&digest);
}

static bool write_lines(const char *folder, const char *contents, const char *facts,
                        struct error *error) {
    return file_write_text(path_join(folder, SEAL), format("%s\n%s\n", contents, facts), error);
}

bool seal_write(const char *folder, struct error *error) {
    return write_lines(folder, describe(folder, add_contents), describe(folder, add_facts), error);
}

bool seal_holds(const char *folder) {
    struct bytes seal;
    struct error ignored;
    if (!file_read(path_join(folder, SEAL), &seal, &ignored)) {
        return false;
    }
    const struct strings lines = text_lines(seal.data);
    if (lines.count != 2) {
        return false;
    }
    const char *facts = describe(folder, add_facts);
    if (text_equal(lines.items[1], facts)) {
        return true;
    }
    if (!text_equal(lines.items[0], describe(folder, add_contents))) {
        return false;
    }
    write_lines(folder, lines.items[0], facts, &ignored); // it only saves time
    return true;
}
