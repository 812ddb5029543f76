#include "check/cache_shelf.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/pattern.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    NOTE_EVERY = 10 * MINUTE // so that most uses write nothing
};

static const char LAST_SWEEP[] = ".swept";

// COURSE_CACHE may name a folder that holds other things too.
static const char OURS[] = "^[0-9a-f]{40}(\\.lock|\\.draft)?$|^\\.draft-[0-9]+$";

struct entry {
    const char *path;
    time_t age;
    off_t size;
};

struct entries {
    LIST(struct entry);
};

// In seconds. What does not exist is very old.
static time_t age_of(const char *path) {
    struct stat facts = {0};
    lstat(path, &facts);
    return time(NULL) - facts.st_mtime;
}

void shelf_note_use(const char *entry) {
    if (age_of(entry) > NOTE_EVERY) {
        utimensat(AT_FDCWD, entry, NULL, 0);
    }
}

static off_t size_of(const char *path) {
    struct stat facts = {0};
    lstat(path, &facts);
    off_t size = facts.st_size;
    const struct strings names = S_ISDIR(facts.st_mode) ? folder_names(path) : (struct strings){0};
    for (size_t i = 0; i < names.count; i++) {
        size += size_of(path_join(path, names.items[i]));
    }
    return size;
}

static int compare_ages(const void *left, const void *right) {
    const time_t first = ((const struct entry *)left)->age;
    const time_t second = ((const struct entry *)right)->age;
    return (first > second) - (first < second);
}

static struct entries youngest_first(const char *shelf) {
    struct entries entries = {0};
    const struct strings names = folder_names(shelf);
    for (size_t i = 0; i < names.count; i++) {
        if (pattern_match(OURS, names.items[i], NULL)) {
            const char *path = path_join(shelf, names.items[i]);
            APPEND(entries, (struct entry){path, age_of(path), size_of(path)});
        }
    }
    if (entries.count > 1) {
        qsort(entries.items, entries.count, sizeof entries.items[0], compare_ages);
    }
    return entries;
}

static void sweep(const char *shelf) {
    const struct region region = region_open();
    const struct entries entries = youngest_first(shelf);
    off_t total = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const struct entry *entry = &entries.items[i];
        total += entry->size;
        const bool is_unwanted =
            total > (off_t)SHELF_MB * MEGABYTE || entry->age > (time_t)SHELF_DAYS * DAY;
        if (is_unwanted && age_of(entry->path) > HOUR) { // it may have been used meanwhile
            tree_remove(entry->path);
        }
    }
    region_release(region);
}

bool shelf_make_room(const char *shelf, struct error *error) {
    const char *last_sweep = path_join(shelf, LAST_SWEEP);
    if (age_of(last_sweep) < HOUR) {
        return true;
    }
    if (is_file(shelf)) {
        unlink(shelf);
    }
    if (!file_write_text(last_sweep, "", error)) {
        return false;
    }
    sweep(shelf);
    return true;
}
