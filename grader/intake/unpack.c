// The listing of archives, with libarchive.
#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/display.h"
#include "base/file.h"
#include "intake/code_pages.h"
#include "intake/listing.h"
#include "process/signals.h"

enum {
    BLOCK_SIZE = 64 * 1024
};

struct unpacking {
    const struct lister *lister;
    struct archive *archive;
    const char *name;
    struct budget *budget;
    struct listing *listing;
};

static struct archive *open_archive(const char *path, int *status) {
    // Not every format: one of libarchive's would take any text for an archive.
    struct archive *archive = archive_read_new();
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    archive_read_support_filter_zstd(archive);
    archive_read_support_format_zip(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    archive_read_support_format_raw(archive); // one compressed file
    *status = archive_read_open_filename(archive, path, BLOCK_SIZE);
    return archive;
}

static const char *entry_path(const struct unpacking *unpacking, const char *path) {
    if (archive_format(unpacking->archive) == ARCHIVE_FORMAT_RAW) {
        return path_stem(unpacking->name);
    }
    path = path_in_utf8(text_replace(path == NULL ? "unreadable name" : path, "\\", "/"));
    while (text_starts(path, "./")) {
        path += 2;
    }
    return path;
}

static const char *archive_trouble(const struct unpacking *unpacking) {
    const char *reason = archive_error_string(unpacking->archive);
    return printable_line(reason == NULL ? "damaged" : reason);
}

// Copies at most one byte more than `limit`, which is enough to show that it
// is passed. `block` holds the first `size` bytes already.
static bool store_data(const struct unpacking *unpacking, struct entry *entry, char *block,
                       la_ssize_t size, int64_t limit, struct error *error) {
    char *path = format("%s/XXXXXX", unpacking->lister->store);
    const int file = mkostemp(path, O_CLOEXEC);
    bool is_stored = file >= 0;
    int64_t total = 0;
    while (is_stored && size > 0 && total <= limit) {
        is_stored = descriptor_write(file, (struct bytes){block, (size_t)size});
        total += size;
        size = archive_read_data(unpacking->archive, block, BLOCK_SIZE);
    }
    if (!is_stored) {
        error_from_errno(error, "unpack into", unpacking->lister->store);
    }
    close(file);
    entry->stored = path;
    entry->size = total > entry->size ? total : entry->size;
    if (size < 0) {
        entry->kind = ENTRY_UNREADABLE;
        entry->trouble = archive_trouble(unpacking);
    }
    return is_stored;
}

static bool read_data(const struct unpacking *unpacking, struct entry *entry, struct error *error) {
    static char block[BLOCK_SIZE];
    const struct limits *limits = unpacking->lister->limits;
    const la_ssize_t size = archive_read_data(unpacking->archive, block, sizeof block);
    const int64_t archive_limit = (int64_t)limits->archive_mb * MEGABYTE;
    if (size < 0) {
        entry->kind = ENTRY_UNREADABLE;
        entry->trouble = archive_trouble(unpacking);
    } else if (has_archive_magic((struct bytes){block, (size_t)size}) &&
               entry->size <= archive_limit) {
        entry->kind = ENTRY_ARCHIVE;
        return store_data(unpacking, entry, block, size, archive_limit, error);
    } else if (has_text_name(entry->path)) {
        // UTF-32 takes four times the room of the text that the limit is about.
        entry->kind = ENTRY_TEXT;
        return store_data(unpacking, entry, block, size, (int64_t)4 * limits->source_mb * MEGABYTE,
                          error);
    }
    return true;
}

static bool spend(const struct unpacking *unpacking, int64_t entries, int64_t bytes) {
    struct budget *budget = unpacking->budget;
    if (budget != NULL) {
        budget->entries -= entries;
        budget->bytes = bytes > budget->bytes ? -1 : budget->bytes - bytes;
        unpacking->listing->is_over_budget = budget->entries < 0 || budget->bytes < 0;
    }
    return !unpacking->listing->is_over_budget;
}

static bool add_entry(const struct unpacking *unpacking, struct archive_entry *header,
                      const char *path, struct error *error) {
    const struct region region = region_open();
    const int64_t declared = archive_entry_size(header) > 0 ? archive_entry_size(header) : 0;
    struct entry entry = {.path = entry_path(unpacking, path), .count = 1, .size = declared};
    const mode_t type = archive_entry_filetype(header);
    if (!spend(unpacking, 1, declared) || is_litter(entry.path) || entry.path[0] == '\0') {
        region_release(region);
        return true;
    }
    if (type == AE_IFLNK || archive_entry_hardlink(header) != NULL) {
        entry.kind = ENTRY_LINK;
    } else if (type == AE_IFDIR) {
        entry.path = path_join(entry.path, "");
    } else if (entry.path[0] == '/' || text_has(format("/%s", entry.path), "/../")) {
        entry.kind = ENTRY_UNREADABLE;
        entry.trouble = "its path leads outside the archive";
    } else if (type == AE_IFREG && !read_data(unpacking, &entry, error)) {
        return false;
    }
    spend(unpacking, 0, entry.size - declared);
    listing_add(unpacking->listing, entry, region);
    return true;
}

bool list_archive(const struct lister *lister, const char *path, const char *name,
                  struct budget *budget, struct listing *listing, struct error *error) {
    // libarchive gives names in the locale's encoding, and drops those that it cannot.
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t usual = uselocale(utf8);
    *listing = (struct listing){0};
    int status = ARCHIVE_OK;
    const struct unpacking unpacking = {lister, open_archive(path, &status), name, budget, listing};
    bool is_stored = true;
    while (is_stored && status >= ARCHIVE_WARN && status != ARCHIVE_EOF &&
           !listing->is_over_budget && !signals_interrupted()) {
        struct archive_entry *header = NULL;
        status = archive_read_next_header(unpacking.archive, &header);
        if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
            const char *entry_name = archive_entry_pathname(header);
            uselocale(usual);
            is_stored = add_entry(&unpacking, header, entry_name, error);
            uselocale(utf8);
        }
    }
    if (status < ARCHIVE_WARN) {
        listing->trouble =
            format("%s could not be read to its end (%s).", name, archive_trouble(&unpacking));
    }
    archive_read_free(unpacking.archive);
    uselocale(usual);
    if (utf8 != (locale_t)0) {
        freelocale(utf8);
    }
    return is_stored && (!signals_interrupted() || fail(error, "Interrupted."));
}
