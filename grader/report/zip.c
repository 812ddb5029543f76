#include "report/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <locale.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/scratch.h"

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

static bool pack(int file, struct zip_entries entries, const char *path, struct error *error) {
    // In this locale libarchive marks the names as UTF-8.
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t usual = uselocale(utf8);
    struct archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open_fd(archive, file);
    bool is_written = true;
    for (size_t i = 0; i < entries.count && is_written; i++) {
        is_written = add_entry(archive, entries.items[i], error);
    }
    is_written = is_written &&
                 (archive_write_close(archive) == ARCHIVE_OK || fail_errno(error, "write", path));
    archive_write_free(archive);
    uselocale(usual);
    if (utf8 != (locale_t)0) {
        freelocale(utf8);
    }
    return is_written;
}

// It is made in a scratch folder, since a class's may be too large to hold in memory.
bool zip_write(const char *path, struct zip_entries entries, struct error *error) {
    const char *scratch = scratch_make(error);
    if (scratch == NULL) {
        return false;
    }
    const char *draft = path_join(scratch, "zip");
    const int file = open(draft, O_WRONLY | O_CREAT | O_CLOEXEC, PLAIN_MODE);
    const bool is_written = (file >= 0 || fail_errno(error, "write", draft)) &&
                            pack(file, entries, path, error) && file_copy(draft, path, error);
    close(file);
    tree_remove(scratch);
    return is_written;
}

bool zip_folder(const char *path, const char *folder, struct error *error) {
    const struct strings names = folder_files(folder);
    struct zip_entries entries = {0};
    for (size_t i = 0; i < names.count; i++) {
        APPEND(entries, (struct zip_entry){names.items[i], path_join(folder, names.items[i])});
    }
    return zip_write(path, entries, error);
}
