#include "check/cache.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"
#include "check/cache_seal.h"
#include "check/cache_shelf.h"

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
    tree_remove(entry); // if it is there, it is damaged
    return (rename(draft, entry) == 0 || fail_errno(error, "write", entry)) &&
           seal_write(entry, error);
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
    if (seal_holds(entry)) {
        shelf_note_use(entry);
        return entry;
    }
    if (!shelf_make_room(path_folder(entry), error)) {
        return NULL;
    }
    // The jobs of a class all want the same product at the same moment.
    const int lock = open(format("%s.lock", entry), O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    const bool is_ready =
        (lock >= 0 && flock(lock, LOCK_EX) == 0) || fail_errno(error, "lock", path_folder(entry));
    const bool is_built =
        is_ready && (seal_holds(entry) || build_entry(entry, build, context, error));
    close(lock);
    return is_built ? entry : NULL;
}

// The first line of an entry that is a text.
static const char *checksum_line(const char *key, const char *text) {
    struct digest digest = digest_begin(key);
    digest_add(&digest, text);
    return format("%s\n", digest_end(&digest));
}

const char *cache_read(const char *kind, const char *key) {
    const char *entry = entry_path(kind, key);
    struct bytes contents;
    struct error absence;
    const char *line_end =
        file_read(entry, &contents, &absence) ? strchr(contents.data, '\n') : NULL;
    if (line_end == NULL || !text_starts(contents.data, checksum_line(key, line_end + 1))) {
        return NULL;
    }
    shelf_note_use(entry);
    return line_end + 1;
}

void cache_write(const char *kind, const char *key, const char *text) {
    const char *entry = entry_path(kind, key);
    struct error ignored;
    if (is_folder(entry)) {
        tree_remove(entry);
    }
    if (shelf_make_room(path_folder(entry), &ignored)) {
        file_write_text(entry, format("%s%s", checksum_line(key, text), text), &ignored);
    }
}
