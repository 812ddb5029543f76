#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/folder.h"

bool descriptor_read(int descriptor, size_t limit, struct bytes *contents) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0) {
        return false;
    }
    if (!S_ISREG(facts.st_mode)) {
        errno = S_ISDIR(facts.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    const size_t wanted = (size_t)facts.st_size < limit ? (size_t)facts.st_size : limit;
    char *data = allocate(wanted + 1);
    size_t size = 0;
    ssize_t got = 0;
    while ((got = pread(descriptor, data + size, wanted - size, (off_t)size)) > 0) {
        size += (size_t)got;
    }
    *contents = (struct bytes){data, size};
    return got == 0;
}

bool descriptor_write(int descriptor, struct bytes contents) {
    for (size_t done = 0; done < contents.size;) {
        const ssize_t written = write(descriptor, contents.data + done, contents.size - done);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static bool open_and_read(const char *path, int flags, size_t limit, struct bytes *contents) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | flags);
    if (file < 0) {
        return false;
    }
    const bool was_read = descriptor_read(file, limit, contents);
    close(file);
    return was_read;
}

bool file_read(const char *path, struct bytes *contents, struct error *error) {
    return open_and_read(path, 0, SIZE_MAX, contents) || fail_errno(error, "read", path);
}

const char *file_read_text(const char *path, struct error *error) {
    struct bytes raw;
    return file_read(path, &raw, error) ? decode_text(raw, path, error) : NULL;
}

bool file_read_untrusted(const char *path, size_t limit, struct bytes *contents) {
    return open_and_read(path, O_NOFOLLOW, limit, contents);
}

const char *file_tail_untrusted(const char *path, size_t limit) {
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
    char *tail = allocate(limit + 1);
    const off_t start = lseek(file, 0, SEEK_END) - (off_t)limit;
    const ssize_t size = pread(file, tail, limit, start < 0 ? 0 : start);
    close(file);
    const char *text = tail;
    while (size > 0 && text < tail + size && *text == '\0') {
        text++;
    }
    return text;
}

// A file is written under another name, and takes its own only once it is whole.
static const char *draft_for(const char *path) {
    return format("%s/.draft-%d", path_folder(path), getpid());
}

static bool begin_draft(const char *path, mode_t mode, int *draft, struct error *error) {
    if (!folder_make(path_folder(path), error)) {
        return false;
    }
    unlink(draft_for(path));
    *draft = open(draft_for(path), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return *draft >= 0 || fail_errno(error, "write", path);
}

static bool end_draft(const char *path, int draft, bool is_whole, struct error *error) {
    if (close(draft) == 0 && is_whole && rename(draft_for(path), path) == 0) {
        return true;
    }
    error_from_errno(error, "write", path);
    unlink(draft_for(path));
    return false;
}

bool file_write(const char *path, struct bytes contents, struct error *error) {
    int draft = -1;
    return begin_draft(path, DEFFILEMODE, &draft, error) &&
           end_draft(path, draft, descriptor_write(draft, contents), error);
}

bool file_write_text(const char *path, const char *text, struct error *error) {
    return file_write(path, text_bytes(text), error);
}

// The kernel moves the bytes. A test program is megabytes long, and all the
// memory that the grader holds makes its forks slower.
static bool descriptor_copy(int from, int to) {
    ssize_t sent = 0;
    do {
        sent = sendfile(to, from, NULL, INT_MAX);
    } while (sent > 0 || (sent < 0 && errno == EINTR));
    return sent == 0;
}

bool file_copy(const char *from, const char *to, struct error *error) {
    const int original = open(from, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (original < 0) {
        return fail_errno(error, "read", from);
    }
    int draft = -1;
    const bool was_copied =
        (is_file(from) || fail(error, "%s is not an ordinary file.", from)) &&
        begin_draft(to, access(from, X_OK) == 0 ? ACCESSPERMS : DEFFILEMODE, &draft, error) &&
        end_draft(to, draft, descriptor_copy(original, draft), error);
    close(original);
    return was_copied;
}

bool tree_copy(const char *from, const char *to, struct error *error) {
    if (!is_folder(from)) {
        return file_copy(from, to, error);
    }
    const struct strings files = folder_files(from);
    for (size_t i = 0; i < files.count; i++) {
        if (!file_copy(path_join(from, files.items[i]), path_join(to, files.items[i]), error)) {
            return false;
        }
    }
    return true;
}
