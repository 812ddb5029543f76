#include "check/cache.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"

const char *cache_folder(void) {
    const char *chosen = getenv("COURSE_CACHE");
    const char *folder = chosen == NULL || chosen[0] == '\0' ? "build/cache" : chosen;
    return folder[0] == '/' ? folder : path_join(path_resolve("."), folder);
}

static const char *entry_path(const char *kind, const char *key) {
    return format("%s/%s/%s", cache_folder(), kind, key);
}

static bool store(const char *scratch, struct strings names, const char *entry,
                  struct error *error) {
    const char *draft = format("%s.draft", entry);
    tree_remove(draft);
    for (size_t i = 0; i < names.count; i++) {
        if (!file_copy(path_join(scratch, names.items[i]), path_join(draft, names.items[i]),
                       error)) {
            return false;
        }
    }
    return rename(draft, entry) == 0 || fail_errno(error, "write", entry);
}

static bool build_entry(const char *entry, cache_builder *build, const void *context,
                        struct error *error) {
    const char *scratch = scratch_make(error);
    if (scratch == NULL) {
        return false;
    }
    struct strings kept = {0};
    const bool was_built =
        build(scratch, context, &kept, error) && store(scratch, kept, entry, error);
    tree_remove(scratch);
    return was_built;
}

const char *cache_product(const char *kind, const char *key, cache_builder *build,
                          const void *context, struct error *error) {
    const char *entry = entry_path(kind, key);
    if (is_folder(entry)) {
        return entry;
    }
    if (!folder_make(path_folder(entry), error)) {
        return NULL;
    }
    // The jobs of a class all want the same product at the same moment.
    const int lock = open(format("%s.lock", entry), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    const bool is_ready =
        (lock >= 0 && flock(lock, LOCK_EX) == 0) || fail_errno(error, "lock", path_folder(entry));
    const bool is_built =
        is_ready && (is_folder(entry) || build_entry(entry, build, context, error));
    close(lock);
    return is_built ? entry : NULL;
}

const char *cache_read(const char *kind, const char *key) {
    struct bytes contents;
    struct error absence;
    return file_read(entry_path(kind, key), &contents, &absence) ? contents.data : NULL;
}

void cache_write(const char *kind, const char *key, const char *text) {
    struct error ignored;
    file_write_text(entry_path(kind, key), text, &ignored);
}
