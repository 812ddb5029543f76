#include "report/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdint.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"

enum {
    PLAIN_MODE = 0644,
    PROGRAM_MODE = 0755
};

static bool add_entry(struct archive *archive, struct zip_entry entry, struct error *error) {
    const struct region region = region_open();
    struct bytes contents;
    if (!file_read(entry.path, &contents, error)) {
        return false;
    }
    struct archive_entry *header = archive_entry_new();
    archive_entry_set_pathname(header, entry.name);
    archive_entry_set_filetype(header, AE_IFREG);
    archive_entry_set_perm(header, text_starts(contents.data, "#!") ? PROGRAM_MODE : PLAIN_MODE);
    archive_entry_set_size(header, (la_int64_t)contents.size);
    archive_entry_set_mtime(header, time(NULL), 0);
    const bool was_added = archive_write_header(archive, header) >= ARCHIVE_WARN &&
                           archive_write_data(archive, contents.data, contents.size) >= 0;
    archive_entry_free(header);
    region_release(region);
    return was_added ||
           fail(error, "Could not zip %s: %s.", entry.name, archive_error_string(archive));
}

static la_ssize_t collect(struct archive *archive, void *file, const void *data, size_t size) {
    (void)archive;
    return descriptor_write(*(const int *)file, (struct bytes){data, size}) ? (la_ssize_t)size : -1;
}

bool zip_write(const char *path, struct zip_entries entries, struct error *error) {
    // In this locale libarchive marks the names as UTF-8.
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t usual = uselocale(utf8);
    int memory = memfd_create("zip", MFD_CLOEXEC);
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, &memory, NULL, collect, NULL);
    bool is_written = true;
    for (size_t i = 0; i < entries.count && is_written; i++) {
        is_written = add_entry(archive, entries.items[i], error);
    }
    struct bytes contents;
    is_written = is_written && ((archive_write_close(archive) == ARCHIVE_OK &&
                                 descriptor_read(memory, SIZE_MAX, &contents)) ||
                                fail_errno(error, "write", path));
    archive_write_free(archive);
    close(memory);
    uselocale(usual);
    if (utf8 != (locale_t)0) {
        freelocale(utf8);
    }
    return is_written && file_write(path, contents, error);
}

bool zip_folder(const char *path, const char *folder, struct error *error) {
    const struct strings names = folder_files(folder);
    struct zip_entries entries = {0};
    for (size_t i = 0; i < names.count; i++) {
        APPEND(entries, (struct zip_entry){names.items[i], path_join(folder, names.items[i])});
    }
    return zip_write(path, entries, error);
}
