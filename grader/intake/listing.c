// What folders and archives share, and the listing of folders.
#include "intake/listing.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/inventory.h"
#include "base/pattern.h"
#include "intake/code_pages.h"

enum {
    MAGIC_BYTES = 512,
    DEEPEST_FOLDER = 64,
    ALWAYS_LISTED_DEPTH = 2
};

static const struct {
    size_t offset;
    const char *magic;
} ARCHIVE_MAGIC[] = {
    {0, "PK\x03\x04"}, {0, "PK\x05\x06"}, {0, "\x1F\x8B"}, {0, "BZh"},     {0, "\xFD\x37zXZ"},
    {0, "(\xB5/\xFD"}, {0, "7z\xBC\xAF"}, {0, "Rar!\x1A"}, {257, "ustar"},
};

bool has_archive_magic(struct bytes start) {
    for (size_t i = 0; i < COUNT(ARCHIVE_MAGIC); i++) {
        const size_t length = strlen(ARCHIVE_MAGIC[i].magic);
        if (start.size >= ARCHIVE_MAGIC[i].offset + length &&
            memcmp(start.data + ARCHIVE_MAGIC[i].offset, ARCHIVE_MAGIC[i].magic, length) == 0) {
            return true;
        }
    }
    return false;
}

bool is_archive(const char *path) {
    const struct region region = region_open();
    struct bytes start;
    const bool answer = file_read_untrusted(path, MAGIC_BYTES, &start) && has_archive_magic(start);
    region_release(region);
    return answer;
}

bool is_litter(const char *path) {
    return pattern_match("(^|/)(__MACOSX|\\.git|\\.DS_Store|Thumbs\\.db|desktop\\.ini|build/cache|"
                         "\\.draft-of-reports-[0-9]+|"
                         "\\.cache|\\.history|\\._[^/]*|\\.#[^/]*)(/|$)|(~|\\.sw[op])$",
                         path, NULL);
}

bool has_text_name(const char *path) {
    return pattern_match("\\.(c|h|cpp|cc|txt)( ?\\([0-9]+\\)|[-. ][0-9]+)?$|^[^.]*$",
                         text_lower(path_name(path)), NULL);
}

void listing_add(struct listing *listing, struct entry entry, struct region region) {
    // A checkout has hundreds of files of no interest. Near the top, though,
    // any file may be the only trace of a student.
    struct entries *entries = &listing->entries;
    struct entry *last = entries->count == 0 ? NULL : &entries->items[entries->count - 1];
    const bool is_source = pattern_match("\\.c[^a-z]|\\.(pdf|docx?|rtf|odt)$", entry.path, NULL);
    if (entry.kind == ENTRY_OTHER && !is_source && last != NULL &&
        text_occurrences(entry.path, "/") > ALWAYS_LISTED_DEPTH &&
        text_equal(path_folder(entry.path), path_folder(last->path))) {
        last->count += entry.count;
        last->size += entry.size;
        region_release(region);
        return;
    }
    KEEP_ONLY(region, &entry.path, &entry.stored, &entry.trouble);
    APPEND(*entries, entry);
}

struct entry entry_of_file(const char *name, const char *path) {
    // Files on disk are not unpacked, so they count against no limit.
    struct entry entry = {.path = path_in_utf8(name), .stored = path};
    struct stat facts;
    if (lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode)) {
        entry.kind = ENTRY_LINK;
    } else if (access(path, R_OK) != 0) {
        entry.kind = ENTRY_UNREADABLE;
        entry.trouble = strerror(errno);
    } else if (is_archive(path)) {
        entry.kind = ENTRY_ARCHIVE;
    } else if (is_file(path) && has_text_name(name)) {
        entry.kind = ENTRY_TEXT;
    }
    return entry;
}

// This run's, or an earlier one's on a class.
static bool is_reports(const struct lister *lister, const char *path) {
    return (lister->reports != NULL && text_equal(path, lister->reports)) ||
           (is_file(path_join(path, INVENTORY_FILE)) && is_file(path_join(path, "index.html")) &&
            !is_folder(path_join(path, "starter")));
}

static void add_folder(struct listing *listing, const struct lister *lister, const char *top,
                       const char *below, int depth) {
    const struct strings names = folder_names(path_join(top, below));
    if (names.count == 0 && depth > 0) {
        // An empty folder may be a student who handed in nothing.
        const struct region region = region_open();
        listing_add(listing, entry_of_file(path_join(below, ""), path_join(top, below)), region);
    }
    for (size_t i = 0; i < names.count; i++) {
        const struct region region = region_open();
        const char *name = path_join(below, names.items[i]);
        const char *path = path_join(top, name);
        struct stat facts;
        if (text_equal(names.items[i], ".git") && depth == 1) {
            // A clone with nothing else in it is a student too.
            listing_add(listing, (struct entry){.path = path_in_utf8(path_join(below, ""))},
                        region);
        } else if (is_litter(name) || is_reports(lister, path)) {
            region_release(region);
        } else if (lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode) && depth < DEEPEST_FOLDER) {
            add_folder(listing, lister, top, name, depth + 1);
        } else {
            listing_add(listing, entry_of_file(name, path), region);
        }
    }
}

struct listing list_folder(const struct lister *lister, const char *path) {
    struct listing listing = {0};
    add_folder(&listing, lister, path, "", 0);
    return listing;
}
